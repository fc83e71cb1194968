import { execFileSync } from "node:child_process";
import { readdirSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import type { Plugin } from "vite";
import manifest from "../package.json" with { type: "json" };

const REPOSITORY = join(import.meta.dirname, "../..");
const WORD_DATA = join(REPOSITORY, "crates/words/data");
const CRATES = ["wordladder-wasm", "wordladder-wasm-pdf"];
/** Tells the encoding where a host does not. */
const BYTE_ORDER_MARK = "\ufeff";

interface Part {
  name: string;
  folder: string;
}

/** Ships the notices of all that is built into the page. */
export function licences(): Plugin {
  return {
    name: "licences",
    generateBundle(): void {
      const emit = (name: string, source: string): string =>
        this.emitFile({
          type: "asset",
          fileName: `licences/${name}.txt`,
          source: BYTE_ORDER_MARK + source,
        });
      for (const language of readdirSync(WORD_DATA)) {
        emit(`words-${language}`, wordNotices(join(WORD_DATA, language)));
      }
      const worksheetFont = {
        name: "The typefaces of printed pages",
        folder: join(REPOSITORY, "crates/render/fonts"),
      };
      const own = { name: "wordladder", folder: REPOSITORY };
      emit("engine", notices([own, worksheetFont, ...rustCrates()]));
      emit("page", notices(npmPackages()));
    },
  };
}

/** A language's README, which gives the credit, and then its licences. */
function wordNotices(folder: string): string {
  const licences = readdirSync(folder).filter((name) => name.startsWith("LICENSE"));
  const text = (name: string): string => readFileSync(join(folder, name), "utf8");
  return text("README.md") + licences.map((name) => `\n--- ${name} ---\n\n${text(name)}`).join("");
}

function npmPackages(): Part[] {
  const installed = join(REPOSITORY, "web/node_modules");
  return Object.keys(manifest.dependencies).map((name) => ({
    name,
    folder: join(installed, name),
  }));
}

function rustCrates(): Part[] {
  const cargo = (...args: string[]): string =>
    execFileSync("cargo", [...args, "--quiet"], { encoding: "utf8", maxBuffer: 1 << 26 });
  const target = "wasm32-unknown-unknown";
  const tree = cargo(
    "tree",
    ...CRATES.flatMap((name) => ["--package", name]),
    `--target=${target}`,
    "--edges=normal,no-proc-macro",
    "--prefix=none",
  );
  const linked = new Set(tree.split("\n").map((line) => line.split(" ", 2).join(" ")));
  const { packages } = JSON.parse(
    cargo("metadata", "--format-version=1", `--filter-platform=${target}`),
  ) as {
    packages: { name: string; version: string; license: string; manifest_path: string }[];
  };
  return packages
    .filter(
      ({ name, version }) => linked.has(`${name} v${version}`) && !name.startsWith("wordladder"),
    )
    .map((crate) => ({
      name: `${crate.name} (${crate.license})`,
      folder: dirname(crate.manifest_path),
    }));
}

/** Each text once, under the names of the parts that carry it. */
function notices(parts: Part[]): string {
  const carriers = new Map<string, string[]>();
  for (const { name, folder } of parts) {
    const texts = readdirSync(folder, { withFileTypes: true })
      .filter((entry) => entry.isFile() && /^(licen[cs]e|copying|notice|ofl)/i.test(entry.name))
      .map((entry) => readFileSync(join(folder, entry.name), "utf8").trim());
    for (const text of texts.length > 0
      ? texts
      : [
          "These are published without a licence file: the licences that they name are in this one.",
        ]) {
      carriers.set(text, [...(carriers.get(text) ?? []), name]);
    }
  }
  const rule = "=".repeat(80);
  const sections = [...carriers].map(([text, names]) => [rule, ...names, rule, text].join("\n"));
  return `${sections.join("\n\n")}\n`;
}
