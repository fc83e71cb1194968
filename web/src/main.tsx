import { render } from "preact";
import { App } from "./App";
import "./styles/index.css";
import { restoreOwnList } from "./words/ownList";

await restoreOwnList();
render(<App />, document.getElementById("page") ?? document.body);
