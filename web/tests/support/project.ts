import { execFileSync } from "node:child_process";
import { mkdtempSync, readdirSync, realpathSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";

/** A user's project, with the package packed from the last build and installed. */
export function project(): { folder: string; remove: () => void } {
  const folder = realpathSync(mkdtempSync(join(tmpdir(), "wordladder-")));
  execFileSync(join(import.meta.dirname, "../../build/pack"), [folder]);
  const [tarball = ""] = readdirSync(folder);
  writeFileSync(join(folder, "package.json"), '{ "private": true, "type": "module" }');
  execFileSync("npm", ["install", "--offline", "--silent", `./${tarball}`], { cwd: folder });
  return { folder, remove: () => rmSync(folder, { recursive: true }) };
}
