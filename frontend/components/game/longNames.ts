// Undoes fugo_edu/widgets/_long_names.py.
import type { GameScene } from "../../protocol";

export function withLongNames(scene: GameScene, names: string[]): GameScene {
  if (names.length === 0) return scene;
  const restored = (_: string, value: unknown) =>
    typeof value === "string" ? value.replace(/\t(\d)/g, (_, index) => names[index] ?? "") : value;
  return { ...scene, game: JSON.parse(JSON.stringify(scene.game), restored) };
}
