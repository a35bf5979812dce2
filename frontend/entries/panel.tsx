import { widget } from "../hosts/widget";
import { Panel } from "../lesson/Panel";
import type { PanelViewState } from "../protocol";

export default widget<{ _view_state: PanelViewState }>(({ get }) => (
  <Panel viewState={get("_view_state")} />
));
