import { Linked, type LinkedValues } from "../components/Linked";
import { widget } from "../hosts/widget";
import type { LinkedScene } from "../protocol";

export default widget<LinkedValues & { _view_state: LinkedScene }>(({ get, set }) => (
  <Linked
    scene={get("_view_state")}
    values={{ measure: get("measure"), along: get("along"), selected: get("selected") }}
    set={set}
  />
));
