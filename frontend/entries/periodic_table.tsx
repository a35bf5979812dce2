import { Demonstration, type TableValues } from "../components/Demonstration";
import { widget } from "../hosts/widget";
import type { TableScene } from "../protocol";

export default widget<TableValues & { _view_state: TableScene }>(({ get, set }) => (
  <Demonstration
    scene={get("_view_state")}
    values={{
      field: get("field"),
      selected: get("selected"),
      supernova: get("supernova"),
      compare: get("compare"),
      show_marks: get("show_marks"),
      color_by: get("color_by"),
      temperature: get("temperature"),
      year: get("year"),
    }}
    set={set}
  />
));
