import type { Plugin } from "vite";
import { VitePWA } from "vite-plugin-pwa";

/** What Play needs, on any day and for any new puzzle. All else is kept once it has been used. */
const FOR_PLAY = [
  "index.html",
  "licences/*.txt",
  "assets/*.{js,css,svg}",
  "assets/{fraunces-latin-600,outfit-latin-wght}-*.woff2",
  "assets/{play,full}_bg-*.wasm",
  "assets/en-{3,4,5,6,clues,witty-clues,links,coarse,unfit}-*.bin",
];

/** Makes the page install and work offline. `src/Update.tsx` is the page's side of it. */
export function offline(): Plugin[] {
  return VitePWA({
    // A new release waits for the user, and then replaces the old one whole.
    registerType: "prompt",
    injectRegister: false,
    manifest: {
      name: "Word Ladder",
      short_name: "Word Ladder",
      description: "Turn one word into another, a letter at a time.",
      background_color: "#f6f3ec",
      theme_color: "#f6f3ec",
      icons: [
        { src: "icon-192.png", sizes: "192x192", type: "image/png" },
        { src: "icon-512.png", sizes: "512x512", type: "image/png" },
        { src: "icon-512.png", sizes: "512x512", type: "image/png", purpose: "maskable" },
      ],
    },
    workbox: {
      globPatterns: FOR_PLAY,
      // The modules of a quick build are large.
      maximumFileSizeToCacheInBytes: 16 << 20,
      clientsClaim: true,
      navigateFallback: null,
      ignoreURLParametersMatching: [/./],
      runtimeCaching: [
        {
          // A file's name holds its hash, so a kept one is never out of date.
          urlPattern: /\/assets\//,
          handler: "CacheFirst",
          options: { cacheName: "wordladder-used", expiration: { maxEntries: 250 } },
        },
      ],
    },
  });
}
