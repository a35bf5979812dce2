import { ShellSteps, type ShellsValues } from "../components/ShellSteps";
import { widget } from "../hosts/widget";
import type { ShellsScene } from "../protocol";

export default widget<ShellsValues & { _view_state: ShellsScene }>(({ get, set }) => (
  <ShellSteps scene={get("_view_state")} number={get("number")} set={set} />
));
