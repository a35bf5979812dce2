import { Game } from "../games/Game";
import { widget } from "../hosts/widget";
import type { GameViewState } from "../protocol";

export default widget<{ _view_state: GameViewState; _long_names: string[] }>(({ get }) => (
  <Game sent={get("_view_state")} longNames={get("_long_names")} />
));
