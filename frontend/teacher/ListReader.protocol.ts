// How the teacher's page has a class list read. Python keeps nothing between two messages.

/** Columns count from 0. With no number, students count from 1; several mean lists side by side. */
export interface ListColumns {
  numbers: number[];
  /** Joined in this order. */
  names: number[];
}

/** What the teacher has decided. Python proposes whatever is missing. */
export interface ListChoices {
  sheet?: string;
  encoding?: string;
  /** A student is a row of cells, a whole line, or one cell. */
  layout?: "columns" | "lines" | "cells";
  columns?: ListColumns;
  /** Indexes of the rows that are students, and of those that are not. */
  take?: number[];
  leave?: number[];
}

/** It goes once the teacher decides what it is about. A fault goes only when it is mended. */
export interface ListDoubt {
  about: "sheet" | "columns" | "rows" | "fault";
  words: string;
  rows: number[];
  columns: number[];
}

export type ListedStudents = [number: number, name: string][];

export interface ListPreview {
  /** Empty unless it is a workbook. */
  sheets: string[];
  sheet: string;
  layout: NonNullable<ListChoices["layout"]>;
  /** Of equal length. There are none if the file cannot be read. */
  rows: { line: number; cells: string[]; isStudent: boolean }[];
  columns: ListColumns;
  students: ListedStudents;
  doubts: ListDoubt[];
}

declare module "../protocol" {
  interface Messages {
    /** `file` is an upload's number. It changes nothing: "room_roster" does that. */
    room_list: [({ text: string } | { file: number }) & ListChoices, ListPreview];
  }
}
