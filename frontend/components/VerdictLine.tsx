// A line of feedback, with a tick or a cross.
import type { Said } from "../protocol";
import { Icon } from "./Icon";

export function VerdictLine({ said }: { said: Said }) {
  return (
    <p class="fg-verdict" role="status" data-verdict={String(said.ok)}>
      {said.ok !== null && <Icon name={said.ok ? "check" : "close"} />}
      <span>{said.text}</span>
    </p>
  );
}
