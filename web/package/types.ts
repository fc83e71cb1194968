/** Each option is the command's flag of that name, in camel case. Each result is its JSON row. */

export type Move = "change" | "resize" | "anagram" | "sound" | "chunk";
export type Grade = "easy" | "medium" | "hard";
/** `5`, `[5, 6]` or `"5-6"`. */
export type Range = number | readonly [number, number] | string;

/** A change of one option that may help. */
export interface Remedy {
  action: "use" | "drop" | "widen" | "raise";
  option: string;
  /** The value to give it, where one is known. */
  value: string | null;
  /** The words that follow the option in a sentence. */
  detail: string;
}

/** A doubt or a fault. */
export interface Note {
  /** The cause and the remedies together. */
  message: string;
  cause: string;
  /** The option whose value is at fault. */
  option?: string;
  remedies: Remedy[];
}

/** What every function takes: the words, and the rules. */
export interface ListOptions {
  /** Your own words, in place of the built-in ones. Pass the same array each time. */
  words?: readonly string[];
  /** Which of the words most people know. */
  commonWords?: readonly string[] | "builtin";
  language?: "en" | "en-gb" | "fr" | "de" | "es";
  /** How many English words count as rungs. The default is `large`. */
  dictionary?: "small" | "medium" | "large" | "huge";
  /** Only words that a child of this age reads are common. */
  age?: 7 | 9 | 12;
  /** Only so many of the most familiar words are common. */
  top?: number;
  ignoreAccents?: boolean;
  /** Words to put into the list. */
  add?: readonly string[];
  /** Words to keep ladders off. */
  avoid?: readonly string[];
  /** Pass through common words only. */
  common?: boolean;
  /** Pass through no coarse word. */
  clean?: boolean;
  /** The kinds of step. The default is `change`. */
  moves?: readonly Move[] | string;
  /** Hears what the command would write as a note. */
  onNote?: (note: Note) => void;
}

export interface SolveOptions extends ListOptions {
  /** What stands between the ends: words, patterns such as `c.r.`, `_` for any word, or `...`. */
  rungs?: readonly string[];
  /** The rungs, the ends among them, may come in any order. */
  anyOrder?: boolean;
  via?: string;
  /** Exactly so many steps. */
  steps?: number;
  /** Adds `count` to the row. */
  count?: boolean;
  /** Gives an array of rows, which is empty where there is no ladder. */
  all?: boolean;
  /** The most rows for `all`. With none, more than 100,000 are an error. */
  limit?: number;
  /** Adds `definitions` to the row. */
  define?: boolean;
  method?: "auto" | "scan" | "matrix" | "paths" | "buckets" | "bidirectional";
}

export interface Answer {
  from: string;
  to: string;
  steps: number | null;
  ladder: string[] | null;
  /** Why there is no ladder, such as `not-connected`. */
  reason?: string;
  /** How many ladders are as good. It is digits, since it can outgrow a number. */
  count?: string;
  coarse?: true;
  /** The meaning of each uncommon word. */
  definitions?: Record<string, string | null>;
}

export interface CheckOptions extends ListOptions {
  /** The word that the ladder must start from. */
  from?: string;
  /** The word that it must end at. */
  to?: string;
}

export type Verdict =
  | { valid: true; steps: number; par: number }
  | {
      valid: false;
      fault:
        "wrong-start" | "not-in-list" | "excluded" | "repeated-word" | "not-a-move" | "wrong-end";
      /** The place of the word at fault, from 0. */
      at: number;
      word: string;
      /** For a legal ladder that stops short of `to`: the fewest steps that finish it. */
      steps_left?: number | null;
    };

export interface Hint {
  from: string;
  to: string;
  /** The steps of the shortest ladder that starts as the player's does. */
  steps: number | null;
  /** The letter to change, from 1. */
  position?: number | null;
  /** The kind of step, where there is a choice. */
  move?: Move;
  /** The word to play. It is null where every way on is coarse. */
  next?: string | null;
  /** The steps by the hinted way, where it goes round rare words and so is longer. */
  hinted_steps?: number;
  rare?: true;
  /** In a dead end: how many words to take back. */
  undo?: number;
  /** Why there is no way at all. */
  reason?: string;
  ladder?: null;
  coarse?: true;
}

/** What `generate` and `chain` share. */
export interface RunOptions extends ListOptions {
  number?: number;
  /** The same seed gives the command's rows. The default is a new one. */
  seed?: number | bigint | string;
  /** The letters in each end. */
  length?: Range;
  from?: string;
  to?: string;
  /** The ends belong together, and a caption names them. */
  linked?: boolean;
  clues?: boolean;
  clueStyle?: "plain" | "witty";
  /** Your own clues, by word. */
  clueFile?: Record<string, string | readonly string[]>;
  /** Where fewer than `number` exist, gives those. */
  orFewer?: boolean;
}

export interface GenerateOptions extends RunOptions {
  /** Par. */
  steps?: Range;
  /** Several take turns. `weekly` needs `startDate`. */
  difficulty?: Grade | readonly Grade[] | "weekly";
  theme?: string;
  /** Only puzzles with exactly one shortest ladder. */
  unique?: boolean;
  /** Each puzzle takes one end from these. */
  ends?: readonly string[];
  bothEnds?: boolean;
  /** No end is an inflected form, or a word such as "than". */
  plainEnds?: boolean;
  /** Pairs to leave out. */
  exclude?: readonly { from: string; to: string }[];
  /** Draws nothing, and makes puzzles of these. */
  pairs?: readonly { from: string; to: string }[];
  /** The first puzzle's day, as YYYY-MM-DD. */
  startDate?: string;
  /** Days that get a given pair or theme. */
  pin?: readonly ({ date: string } & ({ from: string; to: string } | { theme: string }))[];
  split?: "train" | "test";
}

export interface ChainOptions extends RunOptions {
  steps?: number;
  /** Shapes such as `cvc`. */
  pattern?: readonly string[] | string;
  /** Only these letters. */
  letters?: readonly string[] | string;
  /** Words to put on the rungs. */
  through?: readonly string[];
  /** Only these spellings, such as `s`, `sh` and `a_e`. */
  taught?: readonly string[] | string;
  /** A spelling that at least half of the words have. */
  focus?: readonly string[] | string;
  /** An order of teaching: each lesson's name, and the spellings that it adds. */
  lessons?: "letters-and-sounds" | readonly (readonly [string, string | readonly string[]])[];
  /** Only these lessons, from 1. */
  lesson?: Range;
}

export interface Puzzle {
  kind?: "chain";
  from: string;
  to: string;
  /** Par, unless it is a chain. */
  steps: number;
  ladder: string[];
  count?: string;
  difficulty?: Grade;
  date?: string;
  par_over?: "common";
  moves?: string;
  language?: string;
  caption?: string;
  /** One for each word of the ladder. */
  clues?: (string | null)[];
  spellings?: string[][];
  lesson?: string;
  /** A row also records any other rule that it was made under. */
  [field: string]: unknown;
}

export type PuzzleToPrint = Partial<Puzzle> & { ladder: readonly string[] };

/** A chapter of a book. */
export interface Section {
  name: string;
  puzzles: readonly PuzzleToPrint[];
}

export interface PrintOptions extends ListOptions {
  /** `svg` is for one card. */
  format?: "pdf" | "svg" | "csv" | "xlsx";
  /** Starts CSV with a byte-order mark, which Excel needs for accents. */
  bom?: boolean;
  layout?: "sheet" | "script" | "book" | "card";
  paper?: "a4" | "letter" | "a5" | "6x9" | "8x10";
  perPage?: number;
  title?: string;
  author?: string;
  firstNumber?: number;
  /** Each rung says what to do, and shades the letter that changes. */
  hints?: boolean;
  capitals?: boolean;
  largePrint?: boolean;
  mixedClues?: boolean;
  /** The one card to print, from 1. */
  puzzle?: number;
}
