// Covers a lesson while the teacher has paused it. Everything stays as it was underneath.
import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { Icon } from "../components/Icon";
import { useStaticData } from "../components/staticData";

/** A modal dialog also covers an activity on the full screen, and gives the focus back after. */
export function PauseVeil({ isOn, children }: { isOn: boolean; children: ComponentChildren }) {
  const { t } = useStaticData();
  const dialog = useRef<HTMLDialogElement>(null);
  const follow = () => (isOn ? dialog.current?.showModal() : dialog.current?.close());
  useLayoutEffect(follow, [isOn]);
  return (
    <dialog
      ref={dialog}
      class="fg fg-veil"
      aria-label={t("room_turn_paused")}
      onCancel={(event) => event.preventDefault()}
      // A browser lets a second Escape through.
      onClose={follow}
    >
      {isOn && (
        <div class="fg-app fg-nova">
          <Icon name="pause" />
          {/* It takes the focus, or a student who is typing would press a button with Space. */}
          <h1 tabIndex={-1} autofocus>
            {t("room_turn_paused")}
          </h1>
          <p>{t("room_lesson_paused")}</p>
          <div class="fg-lesson-tools">{children}</div>
        </div>
      )}
    </dialog>
  );
}
