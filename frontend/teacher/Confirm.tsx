// A button that asks before it does something that is hard to undo.
import type { ComponentChildren } from "preact";
import { useId, useRef } from "preact/hooks";
import { Button } from "../components/controls";
import type { IconName } from "../components/Icon";
import { useStaticData } from "../components/staticData";

interface ConfirmProps {
  action: string;
  label: string;
  icon?: IconName;
  question: string;
  /** Nothing is erased, so the button is not red. */
  isHarmless?: boolean;
  onConfirm: () => void;
  children?: ComponentChildren;
}

export function Confirm(props: ConfirmProps) {
  const { action, label, icon, question, isHarmless, onConfirm, children } = props;
  const { t } = useStaticData();
  const dialog = useRef<HTMLDialogElement>(null);
  const id = useId();
  const close = () => dialog.current?.close();
  return (
    <>
      <Button
        action={action}
        label={label}
        icon={icon}
        onPress={() => dialog.current?.showModal()}
      />
      <dialog ref={dialog} class="fg-confirm" aria-labelledby={id}>
        <p id={id}>{question}</p>
        <div class="fg-toolbar">
          <Button action="cancel" label={t("desk_cancel")} onPress={close} />
          {children}
          <Button
            action="confirm"
            look={isHarmless ? "primary" : undefined}
            label={label}
            onPress={() => {
              close();
              onConfirm();
            }}
          />
        </div>
      </dialog>
    </>
  );
}
