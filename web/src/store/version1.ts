/** Version 1 was three records: the games, the struck words, and the list beside its file. */

import * as v from "valibot";
import { unlinkedDay } from "../play/daily";
import { stampOf } from "./listFile";
import { KeptList, Stored, VERSION, type SavedGame } from "./schema";

export const OLD_KEYS = ["wordladder.games", "wordladder.struck"];

/** `records` are those of `OLD_KEYS`. */
export function fromVersion1(records: unknown[]): Stored {
  const [games, struck] = records as ({ games?: unknown; words?: unknown } | null)[];
  const stored = v.parse(Stored, { version: VERSION, games: games?.games, struck: struck?.words });
  return { ...stored, games: stored.games.map(completed) };
}

/** The first release kept no result, and knew a day by its two words. */
function completed(game: SavedGame): SavedGame {
  const { list, from, to, linked, played, hints, clues, isClued, sawAnswer } = game;
  const day = game.day ?? (list === "english" && !linked ? unlinkedDay(from, to) : undefined);
  const standing = { hints, clues, isClued, sawAnswer, steps: played.length };
  return { ...game, day, result: game.result ?? (played.at(-1) === to ? standing : undefined) };
}

/** Takes in what version 1 kept beside the list's file. Its struck words were that list's. */
export function withListOfVersion1(stored: Stored, kept: { file: File }): Stored {
  const { success, output: list } = v.safeParse(KeptList, { ...kept, stamp: stampOf(kept.file) });
  if (!success) return stored;
  const { own, ...struck } = stored.struck;
  if (own) struck[`own:${list.report.fingerprint}`] = own;
  return { ...stored, list, struck };
}
