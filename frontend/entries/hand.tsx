import { HandPicker, type HandValues } from "../components/HandPicker";
import { widget } from "../hosts/widget";
import type { HandScene } from "../protocol";

export default widget<HandValues & { _view_state: HandScene }>(({ get, set }) => (
  <HandPicker
    scene={get("_view_state")}
    values={{ selected: get("selected"), sort_by: get("sort_by"), supernova: get("supernova") }}
    set={set}
  />
));
