// Values kept across a reload: in the tab's history, and in localStorage where it is allowed.

/** The tab's own value comes first, so that two tabs can differ. */
export function recall(name: string): string | null {
  try {
    return history.state?.[name] || localStorage.getItem(`fugo_edu:${name}`);
  } catch {
    return null;
  }
}

export const isInTab = (name: string) => Boolean(history.state?.[name]);

export function rememberInTab(name: string, value: string) {
  history.replaceState({ ...history.state, [name]: value }, "");
}

export function remember(name: string, value: string) {
  rememberInTab(name, value);
  try {
    localStorage.setItem(`fugo_edu:${name}`, value);
  } catch {
    // The tab still has it.
  }
}

/** Another tab may have stored a value of its own since, and that one stays. */
export function forget(name: string) {
  const own = recall(name);
  rememberInTab(name, "");
  if (recall(name) === own) remember(name, "");
}
