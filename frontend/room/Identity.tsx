// On a shared device: asking who this is, and handing over to the next student.
import type { ComponentChildren } from "preact";
import { Button } from "../components/controls";
import { useStaticData } from "../components/staticData";
import { useHost } from "../hosts/host";

export function NotYou({ onPress }: { onPress: () => void }) {
  const { t } = useStaticData();
  return (
    <Button
      action="not-you"
      class="fg-button fg-not-you"
      label={t("room_not_you")}
      onPress={onPress}
    />
  );
}

/** It covers nothing, since the student's turn may be running out. */
export function AreYou(props: { name: string; onYes: () => void; children: ComponentChildren }) {
  const { t } = useStaticData();
  return (
    <div class="fg-are-you">
      <strong>{t("room_are_you", { name: props.name })}</strong>
      <Button action="its-me" look="primary" label={t("room_its_me")} onPress={props.onYes} />
      {props.children}
    </div>
  );
}

export function Leaving(props: { name: string; onLeave: () => void; onStay: () => void }) {
  const { t } = useStaticData();
  const { status } = useHost();
  return (
    <>
      <h1 tabIndex={-1} data-home="">
        {t("room_leave_title", { name: props.name })}
      </h1>
      <p>{t("room_leave_help")}</p>
      <Button
        action="leave"
        look="primary"
        label={t("room_leave")}
        disabled={status !== "live"}
        onPress={props.onLeave}
      />
      <Button action="stay" label={t("room_stay")} onPress={props.onStay} />
    </>
  );
}
