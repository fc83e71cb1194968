/** The word data, in a compressed file for each part of each language. */

const urls = import.meta.glob<string>("./*.bin", {
  base: "../../generated/parts",
  eager: true,
  query: "?url",
  import: "default",
});

/** Nothing where the connection is lost, or the host sends something else. */
export async function fetchPart(part: string): Promise<Uint8Array | undefined> {
  try {
    const { body } = await fetch(urls[`./${part}.bin`] ?? "");
    const unpacked = new Response(body?.pipeThrough(new DecompressionStream("deflate")));
    return new Uint8Array(await unpacked.arrayBuffer());
  } catch {
    return undefined;
  }
}
