/** The npm package, installed from its tarball outside the checkout, beside the command line. */

import { execFileSync } from "node:child_process";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { gzipSync } from "node:zlib";
import { expect, test, type Page } from "@playwright/test";
import { build, createServer } from "vite";
import type * as Package from "../package/index";
import { printed, wordladder } from "./support/commandLine";
import { project } from "./support/project";
import { serveFolder } from "./support/serve";

const GAME_BUDGET_BYTES = 350_000;
const text = (path: string): string => readFileSync(new URL(path, import.meta.url), "utf8");
const MANUAL = text("../../docs/javascript.md");

function examples(document: string, language: string): string[] {
  const blocks = document.matchAll(new RegExp(`^\`\`\`${language}\n(.*?)^\`\`\``, "gms"));
  return Array.from(blocks, ([, code = ""]) => code);
}

let folder: string;
let remove: () => void;
let js: typeof Package;
test.describe.configure({ mode: "default" });
test.beforeAll(async () => {
  ({ folder, remove } = project());
  const entry = pathToFileURL(join(folder, "node_modules/wordladder/lib/index.js"));
  js = (await import(entry.href)) as typeof Package;
  writeFileSync(join(folder, "index.html"), examples(MANUAL, "html").join(""));
  writeFileSync(
    join(folder, "worker.html"),
    `<script type="module">
      const worker = new Worker(new URL("./worker.js", import.meta.url), { type: "module" });
      worker.onmessage = ({ data }) => (document.body.textContent = data);
    </script><body></body>`,
  );
  writeFileSync(
    join(folder, "worker.js"),
    `import { solve } from "./node_modules/wordladder/lib/index.js";
    solve("cold", "warm").then(({ ladder }) => postMessage(ladder.join(" ")));`,
  );
});
test.afterAll(() => remove());

test("the examples of the manual and the README run in Node.js", () => {
  const programs = [...examples(MANUAL, "js"), ...examples(text("../package/README.md"), "js")];
  const outputs = programs.map((program) => {
    writeFileSync(join(folder, "example.js"), program);
    return execFileSync(process.execPath, ["example.js"], {
      cwd: folder,
      encoding: "utf8",
      env: {},
    });
  });
  expect(outputs).toEqual([
    expect.stringMatching(/^cold( \w+){3} warm 7\n$/),
    "{ valid: true, steps: 4, par: 4 }\n",
    "",
  ]);
});

test("it has no dependencies, and its types hold a program to its options", () => {
  const manifest = readFileSync(join(folder, "node_modules/wordladder/package.json"), "utf8");
  expect(manifest).not.toMatch(/dependencies/i);
  writeFileSync(
    join(folder, "typed.ts"),
    `import { generate, print, solve, WordLadderError, type Puzzle } from "wordladder";
    const puzzles: Puzzle[] = await generate({ steps: [4, 5], difficulty: "easy" });
    export const bytes: Uint8Array = await print(puzzles, { layout: "book" });
    export const count: number = (await solve("cold", "warm", { all: true })).length;
    export const cause = (error: WordLadderError): string => error.cause;
    // @ts-expect-error
    await generate({ stepz: 4 });`,
  );
  const tsc = join(import.meta.dirname, "../node_modules/.bin/tsc");
  const flags = "--noEmit --strict --module nodenext --target es2022 typed.ts";
  expect(execFileSync(tsc, flags.split(" "), { cwd: folder, encoding: "utf8" })).toBe("");
});

test("each function gives the command's rows", async () => {
  const { solve, check, hint, generate, chain } = js;
  const calls: Record<string, Promise<unknown>> = {
    "solve head tail": solve("head", "tail"),
    "solve head tail --count --avoid teal": solve("HEAD", "tail", { count: true, avoid: ["teal"] }),
    "solve cold warm --all --limit 3": solve("cold", "warm", { all: true, limit: 3 }),
    "solve cold wram --count": solve("cold", "wram", { count: true }),
    "solve cold _ c.r. _ warm": solve("cold", "warm", { rungs: ["_", "c.r.", "_"] }),
    "solve --any-order fiat flow flat flaw": solve("fiat", "flaw", {
      rungs: ["flow", "flat"],
      anyOrder: true,
    }),
    "solve cat tiger --moves change,resize": solve("cat", "tiger", { moves: ["change", "resize"] }),
    "solve père mère --language fr": solve("père", "mère", { language: "fr" }),
    "check cold cord card ward warm": check(["cold", "cord", "card", "ward", "warm"]),
    "check cold cxld": check(["cold", "cxld"]),
    "check cold cord --to warm": check(["cold", "cord"], { to: "warm" }),
    "solve cold warm --hint --hint": hint(["cold"], "warm"),
    "solve cold bold bolt ... warm --hint --hint": hint(["cold", "bold", "bolt"], "warm"),
    "solve girth earth ... mirth --hint --hint": hint(["girth", "earth"], "mirth"),
    "solve girth garth earth ... mirth --hint --hint": hint(["girth", "garth", "earth"], "mirth"),
    "solve cold wram --hint --hint": hint(["cold"], "wram"),
    "generate --number 3 --steps 5-6 --seed 18446744073709551615": generate({
      number: 3,
      steps: [5, 6],
      seed: 2n ** 64n - 1n,
    }),
    "generate --linked --clue-style witty --start-date 2027-03-01 --number 3 --seed 7": generate({
      linked: true,
      clueStyle: "witty",
      startDate: "2027-03-01",
      number: 3,
      seed: 7,
    }),
    "chain --lessons letters-and-sounds --lesson 10 --language en-gb --seed 1": chain({
      lessons: "letters-and-sounds",
      lesson: 10,
      language: "en-gb",
      seed: 1,
    }),
  };
  await Promise.all(Object.values(calls));
  for (const [args, call] of Object.entries(calls)) {
    const lines = [await call].flat().map((row) => `${JSON.stringify(row)}\n`);
    expect.soft(lines.join(""), args).toBe(printed(`${args} --format json`));
  }
});

test("print gives the command's bytes, and judges what was edited", async () => {
  const [rows, pdf] = [test.info().outputPath("rows.json"), test.info().outputPath("out.pdf")];
  wordladder("generate --clues --number 2 --seed 3 --output", rows);
  wordladder("print --large-print --title Week --output", pdf, rows);
  const puzzles = await js.generate({ clues: true, number: 2, seed: 3 });
  const bytes = await js.print(puzzles, { largePrint: true, title: "Week" });
  expect(readFileSync(pdf).equals(bytes)).toBe(true);
  await expect(js.print([{ ladder: ["cold", "warm"] }])).rejects.toThrow("a step may only");
});

test("a game's own words give the command's par, and follow a change of the array", async () => {
  const words = wordladder("words --length 4 --dictionary small").toString().trim().split("\n");
  const file = test.info().outputPath("game.txt");
  writeFileSync(file, words.join("\n"));
  const own = await js.generate({ words, commonWords: "builtin", number: 5, seed: 2 });
  const args = "generate --common-words builtin --number 5 --seed 2 --format json --words";
  expect(own.map((row) => `${JSON.stringify(row)}\n`).join("")).toBe(printed(args, file));

  const notes: string[] = [];
  const few = ["Hot", "dot", "dog", "cog", "don't"];
  const options = { words: few, onNote: (note: Package.Note) => notes.push(note.message) };
  expect((await js.solve("hot", "cog", options)).steps).toBe(3);
  expect(notes).toEqual([expect.stringContaining("“don't”")]);
  few[4] = "hog";
  expect(await js.check(["hot", "dot", "dog", "cog"], options)).toMatchObject({ par: 2 });
  for (let others = 0; others < 8; others++) await js.solve("a", "b", { words: ["a", "b"] });
  expect((await js.solve("hot", "cog", options)).steps).toBe(2);
});

test("an error has the cause and the remedies, in terms of options", async () => {
  const error = await js
    .generate({ theme: "animals", age: 7, number: 5000, seed: 1 })
    .catch((thrown: unknown) => thrown as Package.WordLadderError);
  expect(error).toBeInstanceOf(js.WordLadderError);
  expect(error).toBeInstanceOf(Error);
  const { message, cause, remedies, exist } = error as Package.WordLadderError;
  expect(cause).toMatch(/^only [\d,]+ puzzles exist/);
  expect(remedies[0]).toMatchObject({ action: "use", option: "number", value: String(exist) });
  expect(message).toContain(`\`number: ${String(exist)}\``);

  const loose = js as unknown as Record<string, (...args: unknown[]) => Promise<unknown>>;
  const misuses: [string, unknown[], string][] = [
    ["generate", [{ startdate: "2027-01-01" }], "`startdate`: there is no such setting"],
    ["generate", [{ bothEnds: "yes" }], "`bothEnds`: invalid type"],
    ["generate", [{ words: "cat dog" }], "`words`: give an array"],
    ["solve", ["cold"], "`to`: give a word"],
    ["solve", ["cold", "warm", { language: "xx" }], "`language`: “xx” is not a built-in"],
    ["check", ["cold cord"], "`ladder`: give an array"],
    ["check", [["cold", "c<r>"]], "“c<r>” is not a word"],
    ["check", [["cold"], { number: 1 }], "`number`: there is no such setting"],
    ["hint", [[], "warm"], "`played`: give an array"],
    ["print", [null], "`puzzles`: give an array"],
    ["print", [[]], "not 0"],
  ];
  for (const [name, args, expected] of misuses) {
    await expect(loose[name]?.(...args), expected).rejects.toThrow(expected);
  }
});

async function playTheGame(page: Page, url: string): Promise<void> {
  await page.goto(url);
  await page.getByRole("button", { name: "Hint" }).click();
  await expect(page.getByRole("status")).toHaveText(/^Change letter \d/);
  const turns = { cxld: "not-in-list", cord: "cord", card: "card", ward: "ward", warm: "par is 4" };
  for (const [word, shown] of Object.entries(turns)) {
    await page.getByLabel("Next word").fill(word);
    await page.keyboard.press("Enter");
    await expect(page.locator("body")).toContainText(shown);
  }
}

async function solveInAWorker(page: Page, url: string): Promise<void> {
  await page.goto(`${url}worker.html`);
  await expect(page.locator("body")).toHaveText(/^cold( \w+){3} warm$/);
}

test("the manual's game runs from a plain script, within its budget; so does a worker", async ({
  page,
}) => {
  const { url, close } = await serveFolder(folder);
  const fetched = new Set<string>();
  page.on("request", (request) => fetched.add(request.url().slice(url.length) || "index.html"));
  await playTheGame(page, url);
  const sizes = [...fetched].map((file) => gzipSync(readFileSync(join(folder, file))).length);
  await solveInAWorker(page, url);
  await close();
  const total = sizes.reduce((sum, size) => sum + size);
  console.log(`The manual's game transfers ${total.toLocaleString("en")} bytes, gzipped.`);
  expect(total).toBeLessThan(GAME_BUDGET_BYTES);
});

test("with Vite's own settings it runs in development, and once built", async ({ page }) => {
  const settings = { root: folder, configFile: false, logLevel: "error" } as const;
  const server = await createServer({ ...settings, server: { host: "127.0.0.1", port: 0 } });
  await playTheGame(page, String((await server.listen()).resolvedUrls?.local[0]));
  await server.close();

  const input = ["index.html", "worker.html"].map((name) => join(folder, name));
  await build({ ...settings, base: "./", build: { rolldownOptions: { input } } });
  const { url, close } = await serveFolder(join(folder, "dist"));
  await playTheGame(page, url);
  await solveInAWorker(page, url);
  await close();
});
