// What the site's build, its page and its worker say to one another.
import type { Block } from "../lesson/LessonView";
import type { Answer } from "../protocol";

/** A gzipped file in the site's folder. Its name changes with its content. */
export interface Packed {
  path: string;
  size: number;
}

export interface SitePage {
  /** What fugo_edu/_deploy/browser opens. */
  open: object;
  /** Where it saves. */
  folder: string;
  /** Its address's `path` and its title, in each of its languages. */
  paths: Record<string, string>;
  titles: Record<string, string>;
  /** Archives that only this page needs. */
  archives: Packed[];
}

export type Words = Record<
  | "title"
  | "home"
  | "language"
  | "loading"
  | "loaded"
  | "starting"
  | "working"
  | "retry"
  | "unsaved_blocked"
  | "unsaved_full"
  | `failed_${Failure}`,
  string
>;
export type Failure = "network" | "missing" | "damaged" | "browser" | "python" | "no_page";

type Shared = "app" | "style" | "worker" | "loader" | "runtime" | "wasm" | "stdlib" | "packages";

/** fugo_edu/_deploy/site/_app.py writes this into the page. */
export interface Site {
  lang: string;
  words: Record<string, Words>;
  files: Record<Shared, Packed>;
  pages: SitePage[];
  lock: object;
}

/** What the start script hands to the app, once everything is downloaded. */
export interface Launch {
  site: Site;
  root: URL;
  page: SitePage;
  lang: string;
  files: Record<Shared, ArrayBuffer>;
  archives: ArrayBuffer[];
  /** Takes away the loading screen. */
  shown(): void;
  fail(failure: Failure, detail: string): void;
}

export type ToWorker =
  | {
      start: Pick<Launch, "page" | "lang" | "files" | "archives"> & { place: string; lock: object };
    }
  | { message: object }
  /** The student is back in this tab, and may have worked in another. */
  | { wake: true };

/** A block comes with only the fields that have changed. */
export interface Frame {
  lang: string;
  blocks: (Partial<Block> & { id: string })[];
  answer: Answer | null;
}

export type Unsaved = "blocked" | "full" | null;
export type FromWorker = { frame: Frame; unsaved: Unsaved } | { failure: Failure; detail: string };
