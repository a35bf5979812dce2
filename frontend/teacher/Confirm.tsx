// A button that asks before it does something that cannot be undone.
import type { ComponentChildren } from "preact";
import { useId, useRef } from "preact/hooks";
import { Button } from "../components/controls";
import { useStaticData } from "../components/staticData";

interface ConfirmProps {
  action: string;
  label: string;
  question: string;
  onConfirm: () => void;
  children?: ComponentChildren;
}

export function Confirm({ action, label, question, onConfirm, children }: ConfirmProps) {
  const { t } = useStaticData();
  const dialog = useRef<HTMLDialogElement>(null);
  const id = useId();
  const close = () => dialog.current?.close();
  return (
    <>
      <Button action={action} label={label} onPress={() => dialog.current?.showModal()} />
      <dialog ref={dialog} class="fg-confirm" aria-labelledby={id}>
        <p id={id}>{question}</p>
        <div class="fg-toolbar">
          <Button action="cancel" label={t("desk_cancel")} onPress={close} />
          {children}
          <Button
            action="confirm"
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
