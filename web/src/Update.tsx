import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { registerSW } from "virtual:pwa-register";
import { ask } from "./engine/threads";

/** Keeps the page for use offline, and offers a new release once all of it has come. */
export function Update(): JSX.Element {
  const [update, setUpdate] = useState<() => void>();
  useEffect(() => {
    const register = (): void => {
      const takeOver = registerSW({
        immediate: true,
        onRegisteredSW: (_, registration) => lookOnReturn(registration),
        onNeedRefresh() {
          // A first visit's worker is announced too, if it is slow. It replaces no release.
          if (!navigator.serviceWorker.controller) return;
          // The old release's files go when any tab takes the new one, so every tab reloads.
          navigator.serviceWorker.addEventListener("controllerchange", () => location.reload());
          setUpdate(() => () => void takeOver());
        },
        onNeedReload: () => undefined,
      });
    };
    // After the game's own code, so that a slow connection brings that first.
    ask("game", (api) => api.wordDataVersion()).then(register, register);
  }, []);

  return (
    <div aria-live="polite">
      {update && (
        <p class="update">
          A new version is ready.
          <button type="button" class="button" onClick={update}>
            Reload
          </button>
        </p>
      )}
    </div>
  );
}

/** An installed page may stay open for weeks, and a browser looks for a release only on a load. */
function lookOnReturn(registration: ServiceWorkerRegistration | undefined): void {
  document.addEventListener("visibilitychange", () => {
    // Offline there is none to find.
    if (!document.hidden) registration?.update().catch(() => undefined);
  });
}
