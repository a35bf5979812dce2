// What the teacher's page keeps in the browser. On a shared computer it lasts only as long as the tab.
const PREFIX = "fugo_edu:desk:";
const SHARED = "fugo_edu:shared_computer";
const VERSION = 1;

/** A browser may forbid storage, or have no room. The page then does without. */
function attempt<T>(act: () => T): T | null {
  try {
    return act();
  } catch {
    return null;
  }
}

export const isRemembering = () => attempt(() => localStorage.getItem(SHARED) === null) ?? false;

const storage = () => (isRemembering() ? localStorage : sessionStorage);

/** Several teachers' servers may share an origin, so a name includes the folder of `room`. */
const nameOf = (room: string, name: string) => `${PREFIX}${new URL(".", room).pathname}:${name}`;

export function readKept<T>(room: string, name: string): T | null {
  const kept = attempt(() => JSON.parse(storage().getItem(nameOf(room, name)) ?? "null"));
  return kept?.version === VERSION ? kept.value : null;
}

export function keep(room: string, name: string, value: unknown) {
  attempt(() => storage().setItem(nameOf(room, name), JSON.stringify({ version: VERSION, value })));
}

export function setRemembering(isOn: boolean) {
  attempt(() => {
    const from = storage();
    const names = Object.keys(from).filter((name) => name.startsWith(PREFIX));
    const moved = names.map((name) => [name, from.getItem(name) ?? ""] as const);
    for (const name of names) from.removeItem(name);
    if (isOn) localStorage.removeItem(SHARED);
    else localStorage.setItem(SHARED, JSON.stringify({ version: VERSION }));
    for (const [name, text] of moved) storage().setItem(name, text);
  });
}
