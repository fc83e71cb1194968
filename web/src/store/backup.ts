/** The record as a file. Restoring one adds to what is here, and takes nothing away. */

import * as v from "valibot";
import { keyOf } from "../play/puzzle";
import { isLater, Stored, type SavedGame } from "./schema";
import { store, stored } from "./store";

/** A browser stores about five megabytes for a page. */
const MOST_BYTES = 20_000_000;
const NO_RECORD = "is not a record that this page saved";

/** The user has the list's file already. */
export function backupText(): string {
  return JSON.stringify({ ...stored(), list: undefined });
}

/** Gives the number of games in the file, or what is wrong with it. */
export async function restoreBackup(file: File): Promise<number | string> {
  if (file.size > MOST_BYTES) return NO_RECORD;
  const record = await file
    .text()
    .then<unknown>(JSON.parse)
    .catch(() => null);
  if (!v.is(v.object({ games: v.array(v.unknown()) }), record)) return NO_RECORD;
  if (isLater(record)) return "is from a later version of this page: reload the page first";
  const { success, output: backup } = v.safeParse(Stored, record);
  if (!success) return NO_RECORD;

  store((here) => {
    const games = new Map<string, SavedGame>();
    for (const game of [...here.games, ...backup.games]) {
      const other = games.get(keyOf(game));
      if (!other || outranks(game, other)) games.set(keyOf(game), game);
    }
    const struck = new Map(Object.entries(here.struck));
    for (const [list, words] of Object.entries(backup.struck)) {
      struck.set(list, [...new Set([...(struck.get(list) ?? []), ...words])]);
    }
    const sheets = [...new Set([...here.sheets, ...backup.sheets])];
    return { games: [...games.values()], struck: Object.fromEntries(struck), sheets };
  });
  return backup.games.length;
}

/** A puzzle's first result stands. Of two unfinished games, the longer does. */
function outranks(game: SavedGame, other: SavedGame): boolean {
  if (game.result && other.result) return (game.result.on ?? "") < (other.result.on ?? "");
  return !other.result && (game.result !== undefined || game.played.length > other.played.length);
}
