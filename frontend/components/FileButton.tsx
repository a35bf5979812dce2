// A button that opens the browser's file chooser.
import { useRef } from "preact/hooks";
import { Button } from "./controls";

interface FileButtonProps {
  action: string;
  label: string;
  accept?: string;
  multiple?: boolean;
  disabled?: boolean;
  onFiles: (files: [File, ...File[]]) => void;
}

export function FileButton({ action, label, disabled, onFiles, ...choice }: FileButtonProps) {
  const input = useRef<HTMLInputElement>(null);
  return (
    <>
      <Button
        action={action}
        label={label}
        disabled={disabled}
        onPress={() => input.current?.click()}
      />
      <input
        ref={input}
        type="file"
        name={action}
        hidden
        {...choice}
        onChange={({ currentTarget }) => {
          const [first, ...rest] = currentTarget.files ?? [];
          currentTarget.value = ""; // so that the same file, once mended, can be chosen again
          if (first) onFiles([first, ...rest]);
        }}
      />
    </>
  );
}
