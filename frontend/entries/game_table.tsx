import { Game } from "../components/game/Game";
import { widget } from "../hosts/widget";
import type { GameScene } from "../protocol";

export default widget<{ _view_state: GameScene; _long_names: string[] }>(({ get }) => (
  <Game sent={get("_view_state")} longNames={get("_long_names")} />
));
