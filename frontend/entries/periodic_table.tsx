import { widget } from "../hosts/widget";
import { Demonstration, type TableValues } from "../lesson/Demonstration";
import type { TableViewState } from "../protocol";

export default widget<TableValues & { _view_state: TableViewState }>(({ get, set }) => (
  <Demonstration
    viewState={get("_view_state")}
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
