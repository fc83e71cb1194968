/** A setting of the engine's requests must reach the page and the package's types. */

import { readFileSync } from "node:fs";
import { expect, test } from "@playwright/test";
import * as full from "../generated/full.js";
import * as pdf from "../generated/pdf.js";
import { CONDITIONS, PRINTING } from "../src/make/controls";
import { JOBS } from "../src/make/jobs";

/** Settings with no control of their own name, and why. */
const LEFT_OUT = {
  ends: "Spelling words fills it",
  through: "Spelling words fills it",
  lessons: "Lesson counts in the built-in order",
  clueFile: "clues are edited in place",
  orFewer: "a refusal offers those that exist",
  puzzle: "the PDF has every card",
  exclude: "it takes earlier files, as a publisher has",
  pin: "it takes a calendar file, as a publisher has",
  split: "it is for data sets",
};

function read(path: string): Buffer {
  return readFileSync(new URL(path, import.meta.url));
}

function settings(): string[] {
  full.initSync({ module: read("../generated/full_bg.wasm") });
  pdf.initSync({ module: read("../generated/pdf_bg.wasm") });
  return [...new Set([...full.optionNames(), ...pdf.optionNames()])];
}

test("each setting has a control that some job shows, or is left out on purpose", () => {
  const shown = Object.values(JOBS).flatMap(({ main, more }) => [...main, ...more]);
  // The theme's control holds `linked` too.
  expect([...new Set([...shown, "linked"])].sort()).toEqual(Object.keys(CONDITIONS).sort());
  const uncontrolled = settings().filter((name) => !(name in CONDITIONS || name in PRINTING));
  expect(uncontrolled.sort()).toEqual(Object.keys(LEFT_OUT).sort());
});

test("each setting is in the package's types", () => {
  const types = read("../package/types.ts").toString();
  expect(settings().filter((name) => !types.includes(`\n  ${name}?: `))).toEqual([]);
});
