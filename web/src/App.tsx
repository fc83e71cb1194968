import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { AboutView } from "./about/AboutView";
import { goTo, linkTo, useAddress, type View } from "./address";
import { PlayView } from "./play/PlayView";
import logo from "./ui/logo.svg";
import { onDemand } from "./ui/onDemand";
import { Update } from "./Update";
import { readOwnList } from "./words/ownList";
import { useFileDrop } from "./words/useFileDrop";

const SolveView = onDemand(async () => (await import("./solve/SolveView")).SolveView);
const MakeView = onDemand(async () => (await import("./make/MakeView")).MakeView);
const LearnView = onDemand(async () => (await import("./learn/LearnView")).LearnView);
const WordsView = onDemand(async () => (await import("./words/WordsView")).WordsView);

const NAMES: Record<View, string> = {
  play: "Play",
  solve: "Solve",
  make: "Make",
  learn: "Learn",
  words: "Words",
  about: "About",
};
const TABS: View[] = ["play", "solve", "make", "learn", "words"];

export function App(): JSX.Element {
  const { view, query } = useAddress();
  const isDragging = useFileDrop((file) => {
    readOwnList(file);
    goTo("words");
  });

  // A tab leads back to where it was left, so that a look at another view loses nothing.
  const lastLinks = useRef<Partial<Record<View, string>>>({});
  lastLinks.current[view] = linkTo(view, Object.fromEntries(query));

  const main = useRef<HTMLElement>(null);
  const shownView = useRef(view);
  useLayoutEffect(() => {
    document.title = `${NAMES[view]} · Word Ladder`;
    if (shownView.current === view) return;
    shownView.current = view;
    main.current?.focus({ preventScroll: true });
    scrollTo(0, 0);
  }, [view]);

  return (
    <>
      <header class="masthead">
        <a class="brand" href={linkTo("play")}>
          <img src={logo} alt="" width="30" height="30" />
          <span>Word Ladder</span>
        </a>
        <nav aria-label="Views">
          {TABS.map((tab) => (
            <a
              key={tab}
              href={lastLinks.current[tab] ?? linkTo(tab)}
              aria-current={tab === view ? "page" : undefined}
            >
              {NAMES[tab]}
            </a>
          ))}
        </nav>
      </header>
      <Update />
      <main ref={main} tabIndex={-1}>
        {view === "play" && <PlayView query={query} />}
        {view === "solve" && <SolveView query={query} />}
        {view === "make" && <MakeView query={query} />}
        {view === "learn" && <LearnView query={query} />}
        {view === "words" && <WordsView query={query} />}
        {view === "about" && <AboutView />}
      </main>
      <footer>
        Runs in your browser, and sends nothing. Words from SCOWL, wordfreq and others.{" "}
        <a href={linkTo("about")}>Credits and licences</a>
      </footer>
      {isDragging && <div class="drop-veil">Drop a word list to use it</div>}
    </>
  );
}
