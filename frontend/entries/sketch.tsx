import { widget } from "../hosts/widget";
import { type Heights, Sketch, type SketchViewState } from "../lesson/Sketch";

export default widget<{ _view_state: SketchViewState; heights: Heights }>(({ get, set }) => (
  <Sketch
    viewState={get("_view_state")}
    heights={get("heights")}
    onChange={(heights) => set({ heights })}
  />
));
