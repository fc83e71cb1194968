import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import type { Lesson } from "../../generated/full";
import { goTo, linkTo } from "../address";
import "../styles/learn.css";
import { WordBox } from "../ui/controls";
import { Form, TextField, type Values } from "../ui/fields";
import { Race } from "./Race";

const USUAL: Lesson = { from: "cold", to: "warm", words: "" };
const TEXTBOOK: Lesson = { from: "hit", to: "cog", words: "hot,dot,dog,lot,log,cog" };

function lessonOf(query: URLSearchParams): Lesson {
  const text = (name: keyof Lesson): string => query.get(name) || USUAL[name];
  return { from: text("from"), to: text("to"), words: text("words") };
}

function send(values: Values): void {
  goTo("learn", { from: values("from"), to: values("to"), words: values("words") });
}

export function LearnView({ query }: { query: URLSearchParams }): JSX.Element {
  const lesson = useMemo(() => lessonOf(query), [query]);
  return (
    <div key={query} class="stack">
      <section class="panel lesson">
        <div>
          <h1>Watch six searches</h1>
          <p class="lead">
            Each finds a shortest ladder by reaching all the words one step away, then two, and so
            on. They differ in how much work that takes. Try{" "}
            <a href={linkTo("learn", { ...TEXTBOOK })}>the textbook’s six words</a>, or your own.
          </p>
        </div>
        <Form onSend={send}>
          <div class="row">
            <TextField name="from" label="From" value={lesson.from} required />
            <TextField name="to" label="To" value={lesson.to} required />
            <button class="button">Search</button>
          </div>
          <details open={lesson.words !== ""}>
            <summary>A small word list</summary>
            <WordBox name="words" label="Words, in place of the dictionary" value={lesson.words} />
          </details>
        </Form>
      </section>
      <Race lesson={lesson} />
    </div>
  );
}
