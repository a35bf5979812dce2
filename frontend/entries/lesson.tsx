// A lesson's bar or one of its parts. fugo_edu/widgets/_lesson.py sends each block in two traits.
import { widget } from "../hosts/widget";
import { type Block, LessonView } from "../lesson/LessonView";

export default widget((model) => {
  const { count, isPart } = model.get("_view_state");
  const blocks = Array.from(
    { length: count },
    (_, at): Block => ({ ...model.get(`_block_${at}`), staticData: model.get(`_static_${at}`) }),
  );
  return (
    <div class={isPart ? "fg-part" : undefined}>
      <LessonView blocks={blocks} />
    </div>
  );
});
