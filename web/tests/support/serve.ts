import { join } from "node:path";
import { preview } from "vite";

/** Serves the built page on a free port, under a path that the build knows nothing of. */
export default async function serve(): Promise<() => Promise<void>> {
  const server = await preview({
    configFile: false,
    root: join(import.meta.dirname, "../.."),
    base: "/some/sub-path/",
    appType: "mpa",
    preview: { host: "127.0.0.1", port: 0 },
  });
  process.env.PAGE_URL = server.resolvedUrls?.local[0];
  return () => server.close();
}
