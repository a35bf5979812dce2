import { activityWidget } from "../hosts/widget";
import { HandPicker } from "../lesson/HandPicker";

export default activityWidget(HandPicker, ["selected", "sort_by", "supernova"]);
