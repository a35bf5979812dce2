// What a room's server sends its pages over a websocket, and accepts from them.
import type { GameName, Rules } from "../games/registry";
import type { Question } from "../lesson/quiz/protocol";
import type {
  Lang,
  MarkLevel,
  Player,
  SeatViewState,
  Settings,
  StartPage,
  StaticData,
  Answer as WidgetAnswer,
} from "../protocol";

/** A socket's first message. A student's key is their seat token, or empty before they join. */
export interface Hello {
  role: "student" | "teacher" | "projector";
  lang: Lang;
  key: string;
  /** From the teacher and the projector: the students' link, as this browser would write it. */
  link?: string;
}

/** Static data comes with the first view state, and whenever it changes. After "dismissed", do not reconnect. */
export type Frame<ViewState> =
  { scene: ViewState; kit?: StaticData } | { dismissed: string } | WidgetAnswer;

export interface RoomGame {
  snapshot: SeatViewState;
  settings: Settings;
  /** The seats whose student has no page open. */
  away: boolean[];
  /** On the turn timer, when this view state was made. */
  secondsLeft: number | null;
  mayHint: boolean;
  mayDeal: boolean;
}

export interface Poll {
  number: number;
  title: string;
  isPrediction: boolean;
  withTable: boolean;
  isOpen: boolean;
  isRevealed: boolean;
}

export interface Key {
  answer: string;
  why: string;
}

/** Once revealed, an answered question has a result, and an unanswered one a key. */
export interface PollQuestion extends Question {
  given: string | null;
  key: Key | null;
}

export interface StudentViewState {
  join: {
    notice: string | null;
    locked: boolean;
    numbers: [number: number, isTaken: boolean][];
    numbersOnly: boolean;
    nameLimit: number;
    /** What "join" will reply. Store it before asking, and a lost reply costs no seat. */
    token: string;
  } | null;
  name: string;
  table: number | null;
  company: string[];
  paused: boolean;
  game: RoomGame | null;
  poll: (Poll & { questions: PollQuestion[] }) | null;
}

export interface Tally {
  question: Question;
  answered: number;
  /** How many students named each element. */
  heat: Record<string, number>;
  responses: [words: string, count: number][];
  key: (Key & { right: number; misconceptions: [belief: string, count: number][] }) | null;
}

export interface Invitation {
  link: string;
  /** Rows of 0 and 1, with no border. */
  qr: string[];
}

export interface ProjectorViewState {
  invitation: Invitation;
  joined: number;
  paused: boolean;
  /** Of the table or the question on show, from 0. With neither, the invitation is shown. */
  index: number;
  game: RoomGame | null;
  poll: (Poll & { tallies: Tally[] }) | null;
}

export interface Setup {
  game: GameName;
  rules: Rules;
  size: number;
  bot: Exclude<Player, "human">;
  same_deal: boolean;
}

export interface PlayOptions {
  marks: MarkLevel;
  pace: number;
  auto_pass: boolean;
  neutral_titles: boolean;
  timer: number;
  may_deal: boolean;
}

export interface Projected {
  show: "link" | "table" | "answers";
  index: number;
}

export interface Student {
  id: number;
  name: string;
  number: number | null;
  table: number | null;
  isOnline: boolean;
  /** Whoever joins by this name or number next takes this place. */
  isReleased: boolean;
  answered: number;
}

export interface TableOverview {
  state: "waiting" | "playing" | "over";
  deal: number;
  turn: number | null;
  seats: { student: number | null; name: string; cards: number | null; place: number | null }[];
}

export interface TeacherViewState {
  name: string;
  invitation: Invitation;
  projectorKey: string;
  projected: Projected;
  locked: boolean;
  paused: boolean;
  games: StartPage["games"];
  setup: Setup;
  play: PlayOptions;
  students: Student[];
  tables: TableOverview[];
  roster: [number: number, name: string][];
  /** The latest, open or not. */
  poll: (Poll & { tallies: Tally[] }) | null;
  hasResults: boolean;
  hasLastClass: boolean;
  limits: { name: number; roster: number };
}

export interface LessonAsks {
  number: number;
  title: string;
  asks: { label: string; prompts: string[] }[];
}

type Empty = Record<string, never>;
/** Tables count from 1, and null means all of them. */
interface Tables {
  table: number | null;
}

declare module "../protocol" {
  interface Messages {
    ping: [Empty, Empty];
    language: [{ lang: Lang }, Empty];
    join: [{ name: string } | { number: number }, { token: string }];
    answer: [{ poll: number; index: number; response: string }, Empty];
    room_setup: [{ changes: Partial<Setup> }, Empty];
    room_play: [{ changes: Partial<PlayOptions> }, Empty];
    room_seat: [Empty, Empty];
    /** Null unseats, and one past the last table adds a table. */
    room_place: [{ student: number; table: number | null }, Empty];
    room_deal: [Tables, Empty];
    room_stop: [Tables, Empty];
    room_end: [Empty, Empty];
    room_pause: [{ on: boolean }, Empty];
    room_lock: [{ on: boolean }, Empty];
    room_project: [Projected, Empty];
    room_rename: [{ student: number; name: string }, Empty];
    room_release: [{ student: number }, Empty];
    room_remove: [{ student: number }, Empty];
    /** Pasted text, where none clears the list; or a file in base64. */
    room_roster: [{ text: string } | { data: string }, Empty];
    room_catalog: [Empty, { lessons: LessonAsks[] }];
    /** What a teacher's pasted questions would lose. */
    room_check: [{ text: string }, { notes: string[] }];
    room_ask: [
      (
        | { lesson: number; index: number }
        | { field: string; supernova: boolean; first20: boolean }
        | { text: string }
      ),
      Empty,
    ];
    room_reveal: [Empty, Empty];
    room_close: [Empty, Empty];
    room_results: [{ lastClass: boolean }, { name: string; text: string }];
    room_reset: [Empty, Empty];
    room_delete: [Empty, Empty];
  }
}
