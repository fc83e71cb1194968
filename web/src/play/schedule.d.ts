/** `build/schedule.ts` makes this of `daily.tsv`. */
declare module "virtual:schedule" {
  export const FIRST_DAY: string;
  /** Each day's two words, par and dictionary, with spaces between. */
  export const ROWS: string[];
  /** How many days at the start have no caption. */
  export const UNLINKED_DAYS: number;
  export function captionAt(row: number): Promise<string>;
}
