import { widget } from "../hosts/widget";
import { Displacement, type DisplacementViewState } from "../lesson/Displacement";

export default widget<{ _view_state: DisplacementViewState }>(({ get }) => (
  <Displacement viewState={get("_view_state")} />
));
