/** The English list, in a file for each word length. */

const FOLDER = "../../generated/words/";
const urls = import.meta.glob<string>("../../generated/words/*.bin", {
  eager: true,
  query: "?url",
  import: "default",
});

export const ENGLISH_LENGTHS: number[] = Object.keys(urls).map((path) =>
  parseInt(path.slice(FOLDER.length)),
);

export async function fetchSection(length: number): Promise<Uint8Array> {
  try {
    const response = await fetch(urls[`${FOLDER}${length}.bin`] ?? "");
    if (response.ok) return new Uint8Array(await response.arrayBuffer());
  } catch {
    // A lost connection and a missing file are the same to the player.
  }
  throw new Error("The English words could not be loaded. Check your connection.");
}
