// The shapes of what the page is given. ui/web/web_page.cpp writes `Pack`, and core/web the rest.

type Cell = [x: number, y: number];

interface Board {
  /** Names the layout, whatever its title. Progress is kept under it. */
  layout: string;
  id: string;
  code: string;
  /** The board as the engine reads it. */
  line: string;
  game: string;
  title: string;
  detail: string;
  note: string;
  cover: string;
  /** It is played by puzzle rules. */
  puzzle: boolean;
}

interface GameFacts {
  /** A player walks the board, and there is nothing to dig or flag. */
  walks: boolean;
  goal: string;
  won: string;
  lost: string;
  rules: { look: string; text: string }[];
  controls: string[];
}

interface Pack {
  /** Names the pack in the browser's storage. */
  key: string;
  id: string;
  revision: number;
  title: string;
  byline: string;
  note: string;
  fileName: string;
  boards: Board[];
  games: Record<string, GameFacts>;
  words: Record<string, string>;
  /** The translations of core's phrases, as the engine reads them. */
  phrases: string;
}

interface Scan {
  resting: boolean;
  /** The lit stop leaves its group. */
  back: boolean;
  name: string;
  controls: number[];
  cells: Cell[];
  /** The cells of the next few stops. */
  next: Cell[][];
  deadline: number | null;
  pressed: number | null;
}

interface View {
  /** Only those that have changed since the last view. */
  cells: [index: number, look: string, name: string][];
  /** Null while the game is paused. */
  cursor: Cell | null;
  /** How many more mines the number under the cursor needs. */
  needs: number | null;
  status: "playing" | "paused" | "won" | "lost";
  counters: string[];
  seconds: number;
  canUndo: boolean;
  hasPencilMarks: boolean;
  moved: boolean;
  /** Where the last move was made. Null for an undo. */
  target: Cell | null;
  pencilled: boolean;
  /** What came of the move, for a screen reader. */
  report: string;
  /** The same, if a sighted player has to be told too. */
  remark: string;
}

interface Answer {
  view: View | null;
  scan: Scan | null;
}

/** One press of Hint. */
interface HintStage {
  text: string;
  spoken: string;
  evidence: Cell[];
  good: Cell[];
  bad: Cell[];
  maybeSafe: Cell[];
  maybeMines: Cell[];
  chequered: boolean;
  groups: { letter: string; cells: Cell[] }[];
  /** A flip goes from the player's square to the same. */
  path: [from: Cell, to: Cell][];
}

interface Hint {
  stages: HintStage[];
  /** What is left of the last stage's path after each move along it. */
  along: HintStage[];
}

interface Ending {
  stars: number;
  sentence: string;
}

interface Attempt {
  /** The game as the engine saves it. */
  saved: string;
  date: string;
  /** At least one for a win. */
  stars: number;
}

interface BoardProgress {
  id: string;
  code: string;
  attempts: Attempt[];
}

interface EngineExports {
  memory: WebAssembly.Memory;
  _initialize(): void;
  reserve(bytes: number): number;
  answer(): number;
  answerLength(): number;
}

// TypeScript 4.8 does not know it yet.
declare class DecompressionStream extends TransformStream<Uint8Array, Uint8Array> {
  constructor(format: "deflate");
}
