import { defineConfig, type Plugin } from "vite";
import { licences } from "./build/licences.ts";
import { offline } from "./build/offline.ts";
import { schedule } from "./build/schedule.ts";

const POLICY = [
  "default-src 'self'",
  "script-src 'self' 'wasm-unsafe-eval'",
  "img-src 'self' data:",
  "base-uri 'none'",
  "form-action 'none'",
].join("; ");

/** Has the browser refuse other origins. Not in development, where Vite writes inline styles. */
function contentSecurityPolicy(): Plugin {
  return {
    name: "content-security-policy",
    apply: "build",
    transformIndexHtml: () => [
      { tag: "meta", attrs: { "http-equiv": "Content-Security-Policy", content: POLICY } },
    ],
  };
}

export default defineConfig({
  // Relative addresses work under any sub-path.
  base: "./",
  // A missing file is a 404, as on a plain file host.
  appType: "mpa",
  plugins: [contentSecurityPolicy(), licences(), offline(), schedule()],
  worker: { format: "es" },
  build: {
    assetsInlineLimit: 0,
    rolldownOptions: {
      checks: { bundlerTimings: false },
      // What a first visit needs compresses better as one file.
      output: { codeSplitting: { groups: [{ name: "first", tags: ["$initial"] }] } },
    },
  },
});
