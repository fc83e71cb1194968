/** Reads the package's own files, from a disk or from a host. */

import { FILES } from "../generated/files.js";

/** The same question may do better next time. */
export function unreachable(name: string, cause?: unknown): Error {
  const error = new Error(`wordladder could not load its file ${name}`, { cause });
  return Object.assign(error, { name: "NetworkError" });
}

export async function open(name: string): Promise<Response> {
  const url = FILES[name]?.();
  if (url?.protocol === "file:") {
    // Not a literal, so that no bundler for browsers looks for it.
    const files = "node:fs/promises";
    const { readFile } = (await import(/* @vite-ignore */ /* webpackIgnore: true */ files)) as {
      readFile: (url: URL) => Promise<BodyInit>;
    };
    return new Response(await readFile(url), { headers: { "Content-Type": "application/wasm" } });
  }
  const response = url && (await fetch(url));
  if (!response?.ok) throw new Error(`the host answered ${response?.status ?? "nothing"}`);
  return response;
}

/** Word data is compressed already, since few hosts compress a type that they do not know. */
export async function readPart(part: string): Promise<Uint8Array> {
  const { body } = await open(`${part}.bin`);
  const unpacked = new Response(body?.pipeThrough(new DecompressionStream("deflate")));
  return new Uint8Array(await unpacked.arrayBuffer());
}
