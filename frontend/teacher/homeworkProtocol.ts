// Homework files on their way into the mark sheet.
import type { Named } from "./protocol";

export interface HomeworkFile {
  /** With its folders, if it came in a zip. */
  name: string;
  /** The class, number and name that its student typed. */
  who: string | null;
}

/** A question about files that are waiting. */
export interface HomeworkDoubt {
  doubt: string;
  text: string;
  files: HomeworkFile[];
  options: [choice: string, label: string][];
  /** Any of the report's students may be chosen too, as "student <id>". */
  offersStudents: boolean;
  likeliest: string | null;
  /** What the library lacks, before these can be marked. */
  needs: "lesson" | "quiz" | "drill" | null;
}

/** The latest drop, and whatever still waits from earlier ones. */
export interface HomeworkReport {
  columns: { poll: number; title: string; date: string | null; count: number; missing: string[] }[];
  doubts: HomeworkDoubt[];
  students: Named[];
  leftOut: (HomeworkFile & { text: string })[];
  notes: (HomeworkFile & { text: string })[];
  /** Of one student's file, in bytes. */
  fileLimit: number;
  mostFiles: number;
}

type Empty = Record<string, never>;

declare module "../protocol" {
  interface Messages {
    homework_list: [Empty, HomeworkReport];
    /** Uploads, of which any may be a zip. */
    homework_drop: [{ files: number[] }, HomeworkReport];
    /** By doubt. */
    homework_decide: [{ choices: Record<string, string> }, HomeworkReport];
    /** After the library or the class list has changed. */
    homework_retry: [Empty, HomeworkReport];
    homework_close: [Empty, HomeworkReport];
  }
}
