import { activityWidget } from "../hosts/widget";
import { DrillView } from "../lesson/drill/DrillView";

export default activityWidget(DrillView);
