import "./tokens.css";
import "./elements.css";
import "./shell/cards.css";
import "./shell/layout.css";
import { render } from "preact";
import { startSteering } from "./chart/steering";
import { startDirector } from "./chart/stories";
import { startSubscribing } from "./chart/subscriptions";
import { App } from "./shell/App";
import { listenForKeys } from "./shell/keys";
import { connect } from "./state/session";

render(<App />, document.body);
startSteering();
startSubscribing();
startDirector();
listenForKeys();
connect();
