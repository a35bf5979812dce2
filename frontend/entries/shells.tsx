import { widget } from "../hosts/widget";
import { ShellSteps, type ShellsValues } from "../lesson/ShellSteps";
import type { ShellsViewState } from "../protocol";

export default widget<ShellsValues & { _view_state: ShellsViewState }>(({ get, set }) => (
  <ShellSteps viewState={get("_view_state")} number={get("number")} set={set} />
));
