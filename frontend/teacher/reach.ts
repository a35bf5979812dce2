// Who can open the students' link.

export function isLoopback(link: string): boolean {
  return /^((.+\.)?localhost|127(\.\d+){3}|0\.0\.0\.0|\[::1?\])$/.test(new URL(link).hostname);
}

/** Where the teacher's page is shown, which decides the advice that it gives. */
export interface Place {
  /** The room's address from this browser, which may differ from the students' link. */
  room: string;
  inNotebook: boolean;
}
