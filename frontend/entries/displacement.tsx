import { Displacement, type DisplacementScene } from "../components/Displacement";
import { widget } from "../hosts/widget";

export default widget<{ _view_state: DisplacementScene }>(({ get }) => (
  <Displacement scene={get("_view_state")} />
));
