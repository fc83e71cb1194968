/** Which puzzle an address or a saved game is about. */

import type { Game } from "../../generated/play";
import { linkTo, listOf, type ListName } from "../address";
import { dailyPuzzle, unlinkedDay } from "./daily";

export interface Puzzle {
  list: ListName;
  from: string;
  to: string;
  /** The day whose puzzle it is. */
  day?: string;
  /** Whether it is a linked pair that was drawn outside the schedule. */
  linked?: boolean;
}

export function puzzleOfDay(day: string): Puzzle {
  const { from, to } = dailyPuzzle(day);
  return { list: "english", from, to, day };
}

export function puzzleInAddress(query: URLSearchParams): Puzzle {
  const [from, to] = [query.get("from") ?? "", query.get("to") ?? ""];
  const list = listOf(query);
  return dated({ list, from, to, linked: list === "english" && query.get("linked") === "1" });
}

/** Gives its day to a puzzle that an address names by its words. */
export function dated<P extends Puzzle>(puzzle: P): P {
  if (puzzle.day || puzzle.linked || puzzle.list === "own") return puzzle;
  return { ...puzzle, day: unlinkedDay(puzzle.from, puzzle.to) };
}

export function keyOf({ list, from, to, day, linked }: Puzzle): string {
  return JSON.stringify([list, from, to, day ?? "", linked ?? false]);
}

export function linkToPuzzle({ list, from, to, day, linked = false }: Puzzle): string {
  return linkTo("play", day ? { day } : { from, to, linked, list });
}

/** A linked pair's par holds over the huge dictionary, so the player may use all of that. */
export function dictionaryOf({ day, linked }: Puzzle): string {
  return day ? dailyPuzzle(day).dictionary : linked ? "huge" : "";
}

export function gameOf(puzzle: Puzzle, played: string[] = []): Game {
  return { from: puzzle.from, to: puzzle.to, played, dictionary: dictionaryOf(puzzle) };
}
