import { type Heights, Sketch, type SketchScene } from "../components/Sketch";
import { widget } from "../hosts/widget";

export default widget<{ _view_state: SketchScene; heights: Heights }>(({ get, set }) => (
  <Sketch
    scene={get("_view_state")}
    heights={get("heights")}
    onChange={(heights) => set({ heights })}
  />
));
