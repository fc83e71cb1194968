// Times `solve` in a loop, and a plain two-ended search in JavaScript, on the same pairs.
//
//   node loop.mjs PACKAGE WORDS PAIRS SAMPLE

import { readFileSync } from "node:fs";
import { pathToFileURL } from "node:url";

const [entry, wordsFile, pairsFile, sample] = process.argv.slice(2);
const { solve } = await import(pathToFileURL(entry).href);
const lines = (file) => readFileSync(file, "utf8").trim().split("\n");
const words = Object.freeze(lines(wordsFile));
const pairs = lines(pairsFile).map((line) => line.split(/[\s,]+/));

const listed = new Set(words);
const letters = [...new Set(words.join(""))];

/** The textbook's search: each letter in each place, from whichever side is smaller. */
function plainSteps(from, to) {
  const seen = new Set([from, to]);
  let [near, far] = [new Set([from]), new Set([to])];
  for (let steps = 1; from !== to && near.size > 0; steps++) {
    if (near.size > far.size) [near, far] = [far, near];
    const next = new Set();
    for (const word of near) {
      for (let at = 0; at < word.length; at++) {
        const [before, after] = [word.slice(0, at), word.slice(at + 1)];
        for (const letter of letters) {
          const other = before + letter + after;
          if (far.has(other)) return steps;
          if (listed.has(other) && !seen.has(other)) {
            next.add(other);
            seen.add(other);
          }
        }
      }
    }
    near = next;
  }
  return from === to ? 0 : null;
}

async function timed(pairs, stepsOf) {
  // Neither side pays for loading, indexing or compiling.
  for (const pair of pairs.slice(0, pairs.length / 10)) await stepsOf(...pair);
  const [answers, started] = [[], performance.now()];
  for (const pair of pairs) answers.push(await stepsOf(...pair));
  return { answers, seconds: (performance.now() - started) / 1000 };
}

const options = { words };
const ours = await timed(pairs, async (from, to) => (await solve(from, to, options)).steps);
console.log(JSON.stringify({ ours, plain: await timed(pairs.slice(0, Number(sample)), plainSteps) }));
