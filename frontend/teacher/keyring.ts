// The keys of the teacher's classes, which let a bookmark open the page with none in its address.
import { keep, readKept } from "./kept";
import { idOf } from "./mountDesk";
import type { ClassLink } from "./protocol";

/** One list for each folder of classes that this address has served, the latest first. */
const folders = (room: string) => readKept<ClassLink[][]>(room, "keys") ?? [];

/** Replaces the folder's list, so the keys of deleted classes go. */
export function keepKeys(room: string, classes: ClassLink[]) {
  const ids = classes.map(({ id }) => id);
  const others = folders(room).filter((folder) => !folder.some(({ id }) => ids.includes(id)));
  keep(room, "keys", [classes.map(({ id, key }) => ({ id, key })), ...others]);
}

export function forgetKey(room: string, wrong: ClassLink) {
  const left = folders(room).map((folder) =>
    folder.filter(({ id, key }) => id !== wrong.id || key !== wrong.key),
  );
  keep(
    room,
    "keys",
    left.filter((folder) => folder.length > 0),
  );
}

/** The class at `room`, or else another, so that a bookmark outlives its class. */
export function keptClass(room: string): ClassLink | undefined {
  const all = folders(room).flat();
  return all.find(({ id }) => id === idOf(room)) ?? all[0];
}
