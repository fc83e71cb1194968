/** Where a question's words come from: a built-in language, or the user's own list. */

import type { JSX } from "preact";
import { FILES } from "../../generated/files.js";
import { linkTo, listOf, type Fields, type ListName } from "../address";
import { Select } from "../ui/controls";
import { Problem } from "../ui/Status";
import { ownList } from "./ownList";

/** `own`, or a language's code. */
export type Source = string;
export const ENGLISH: Source = "en";
export const OWN: Source = "own";

const NAMES = new Intl.DisplayNames("en", { type: "language" });
const LANGUAGES = Object.keys(FILES)
  .flatMap((file) => /^(.+)-language\.bin$/.exec(file)?.[1] ?? [])
  .map((code): [Source, string] => [code, NAMES.of(code) ?? code])
  .sort(
    ([a], [b]) =>
      Number(b.startsWith(ENGLISH)) - Number(a.startsWith(ENGLISH)) || a.localeCompare(b),
  );

/** A regional language has the tables of the one that it stands on. */
export function hasTable(source: Source, table: string): boolean {
  return [source, source.split("-")[0]].some((code) => `${code ?? ""}-${table}.bin` in FILES);
}

export function isEnglish(source: Source): boolean {
  return source.split("-")[0] === ENGLISH;
}

export function sourceOf(query: URLSearchParams): Source {
  return listOf(query) === "own" ? OWN : query.get("language")?.toLowerCase() || ENGLISH;
}

export function sourceFields(source: Source): Fields {
  return source === OWN ? { list: "own" } : { language: source !== ENGLISH && source };
}

export function threadOf(source: Source): ListName {
  return source === OWN ? "own" : "english";
}

/** The language as the engine takes it. An own list has none. */
export function languageOf(source: Source): string {
  return source === OWN ? "" : source;
}

export function sourceName(source: Source): string {
  if (source === OWN) return ownList()?.file.name ?? "Your own list";
  return LANGUAGES.find(([code]) => code === source)?.[1] ?? source;
}

interface Props {
  value: Source;
  /** Whether an own list can serve. */
  offersOwn?: boolean;
  /** A table that a language must have to be offered. */
  needs?: string;
  onChange: (source: Source) => void;
}

export function SourceChoice({ value, offersOwn = true, needs, onChange }: Props): JSX.Element {
  const hasOwn = value === OWN || (offersOwn && ownList() !== undefined);
  const own: [Source, string][] = hasOwn ? [[OWN, sourceName(OWN)]] : [];
  const languages = LANGUAGES.filter(([code]) => !needs || hasTable(code, needs)).map(
    ([code, name]): [Source, string] => [
      code,
      needs && code === ENGLISH ? "American English" : name,
    ],
  );
  return (
    <Select
      label={hasOwn ? "Word list" : "Language"}
      value={value}
      options={[...languages, ...own]}
      onChange={onChange}
    />
  );
}

/** For an address that asks for an own list, where there is none. */
export function MissingList({ inEnglish }: { inEnglish: string }): JSX.Element {
  return (
    <Problem>
      <p>This needs a word list that is not in this browser.</p>
      <p class="actions remedies">
        <a class="button" href={linkTo("words")}>
          Choose its file
        </a>
        <a class="button" href={inEnglish}>
          Use English
        </a>
      </p>
    </Problem>
  );
}
