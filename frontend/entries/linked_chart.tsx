import { activityWidget } from "../hosts/widget";
import { Linked } from "../lesson/Linked";

export default activityWidget(Linked, ["measure", "along", "selected", "show_table"]);
