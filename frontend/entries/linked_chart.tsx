import { widget } from "../hosts/widget";
import { Linked, type LinkedValues } from "../lesson/Linked";
import type { LinkedViewState } from "../protocol";

export default widget<LinkedValues & { _view_state: LinkedViewState }>(({ get, set }) => (
  <Linked
    viewState={get("_view_state")}
    values={{ measure: get("measure"), along: get("along"), selected: get("selected") }}
    set={set}
  />
));
