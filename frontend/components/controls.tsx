// Buttons: a plain one, a group to choose from, and the language button.
import type { ButtonHTMLAttributes } from "preact";
import type { Lang } from "../protocol";
import { Icon, type IconName } from "./Icon";
import { useStaticData } from "./staticData";

interface ButtonProps extends ButtonHTMLAttributes<HTMLButtonElement> {
  action: string;
  label: string;
  icon?: IconName;
  /** "icon" always hides the label, and "tool" hides it where space is short. */
  look?: "primary" | "tool" | "icon";
  onPress: () => void;
}

export function Button({ action, label, icon, look, onPress, ...rest }: ButtonProps) {
  return (
    <button
      type="button"
      class={`fg-button fg-${look ?? "plain"}-look`}
      data-action={action}
      title={look === "icon" || look === "tool" ? label : undefined}
      onClick={onPress}
      {...rest}
    >
      {icon && <Icon name={icon} />}
      <span>{label}</span>
    </button>
  );
}

interface ChoiceProps<T> {
  name: string;
  label: string;
  value: T;
  options: [value: T, label: string][];
  onChange: (value: T) => void;
}

export function Segmented<T extends string | number>(props: ChoiceProps<T>) {
  return (
    <div class="fg-segmented" role="group" aria-label={props.label}>
      {props.options.map(([value, label]) => (
        <Button
          key={value}
          action={`${props.name}-${value}`}
          label={label}
          aria-pressed={value === props.value}
          onPress={() => props.onChange(value)}
        />
      ))}
    </div>
  );
}

/** Switches to the next language, which Python names, and so cycles through them all. */
export function LanguageButton({ onChange }: { onChange: (lang: Lang) => void }) {
  const { t } = useStaticData();
  const other = t("other_language_code");
  return (
    <Button
      action="language"
      label={t("other_language")}
      lang={other}
      onPress={() => onChange(other)}
    />
  );
}
