import { widget } from "../hosts/widget";
import { HandPicker, type HandValues } from "../lesson/HandPicker";
import type { HandViewState } from "../protocol";

export default widget<HandValues & { _view_state: HandViewState }>(({ get, set }) => (
  <HandPicker
    viewState={get("_view_state")}
    values={{ selected: get("selected"), sort_by: get("sort_by"), supernova: get("supernova") }}
    set={set}
  />
));
