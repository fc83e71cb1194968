import { join } from "node:path";
import { preview } from "vite";

export const BUILT = join(import.meta.dirname, "../../dist");

/** Serves a built page on a free port, under a path that the build knows nothing of. */
export async function serveFolder(
  outDir: string,
): Promise<{ url: string; close: () => Promise<void> }> {
  const server = await preview({
    configFile: false,
    base: "/some/sub-path/",
    appType: "mpa",
    build: { outDir },
    preview: { host: "127.0.0.1", port: 0, cors: false },
  });
  return { url: String(server.resolvedUrls?.local[0]), close: () => server.close() };
}

export default async function serve(): Promise<() => Promise<void>> {
  const { url, close } = await serveFolder(BUILT);
  process.env.PAGE_URL = url;
  return close;
}
