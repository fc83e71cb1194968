import { readFileSync } from "node:fs";
import type { Plugin } from "vite";

const NAME = "virtual:schedule";
const DAYS_IN_A_FILE = 100;

/**
 * Makes a module of `daily.tsv`, whose type is in `src/play/schedule.d.ts`. The captions are most of
 * the file and a visit needs one, so they go into files of their own.
 */
export function schedule(): Plugin {
  return {
    name: "schedule",
    resolveId: (id) => (id.startsWith(NAME) ? `\0${id}` : undefined),
    load(id) {
      if (!id.startsWith(`\0${NAME}`)) return undefined;
      const text = readFileSync(new URL("../daily.tsv", import.meta.url), "utf8");
      const [, ...days] = text
        .trim()
        .split("\n")
        .map((row) => row.split("\t"));
      const [, first] = id.split("/captions-");
      if (first) {
        const some = days.slice(Number(first), Number(first) + DAYS_IN_A_FILE);
        return `export default ${JSON.stringify(some.map((cells) => cells[5] ?? ""))};`;
      }
      const files = Array.from(
        { length: Math.ceil(days.length / DAYS_IN_A_FILE) },
        (_, file) => `() => import("${NAME}/captions-${file * DAYS_IN_A_FILE}")`,
      );
      return `
        export const FIRST_DAY = ${JSON.stringify(days[0]?.[0])};
        export const ROWS = ${JSON.stringify(days.map((cells) => cells.slice(1, 5).join(" ")))};
        export const UNLINKED_DAYS = ${days.findIndex((cells) => cells[5])};
        const files = [${files.join()}];
        export const captionAt = async (row) =>
          (await files[Math.floor(row / ${DAYS_IN_A_FILE})]()).default[row % ${DAYS_IN_A_FILE}];`;
    },
  };
}
