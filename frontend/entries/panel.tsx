import { Panel } from "../components/Panel";
import { widget } from "../hosts/widget";
import type { PanelScene } from "../protocol";

export default widget<{ _view_state: PanelScene }>(({ get }) => (
  <Panel scene={get("_view_state")} />
));
