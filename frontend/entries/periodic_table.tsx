import { activityWidget } from "../hosts/widget";
import { Demonstration } from "../lesson/Demonstration";

export default activityWidget(Demonstration, [
  "field",
  "selected",
  "supernova",
  "compare",
  "show_marks",
  "color_by",
  "temperature",
  "year",
]);
