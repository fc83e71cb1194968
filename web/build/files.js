// Writes generated/files.js, the address of each module and each part of the word data. Each is
// spelt out, since that is the one form that bundlers follow.

import { readdirSync, writeFileSync } from "node:fs";
import { URL } from "node:url";

const generated = new URL("../generated/", import.meta.url);
const entries = readdirSync(generated, { recursive: true })
  .filter((path) => /\.(wasm|bin)$/.test(path))
  .map((path) => path.replace("\\", "/"))
  .sort()
  .map((path) => `  "${path.split("/").at(-1)}": () => new URL("./${path}", import.meta.url),\n`);

writeFileSync(new URL("files.js", generated), `export const FILES = {\n${entries.join("")}};\n`);
writeFileSync(
  new URL("files.d.ts", generated),
  "export const FILES: Record<string, (() => URL) | undefined>;\n",
);
