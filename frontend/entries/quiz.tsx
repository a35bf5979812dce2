import { activityWidget } from "../hosts/widget";
import { QuizView } from "../lesson/quiz/QuizView";

export default activityWidget(QuizView);
