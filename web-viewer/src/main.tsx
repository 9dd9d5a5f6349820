import "./tokens.css";
import "./elements.css";
import "./shell/cards.css";
import "./shell/layout.css";
import "./shell/billboard.css";
import "./ui/parts.css";
import { render } from "preact";
import { startSteering } from "./chart/steering";
import { startSubscribing } from "./chart/subscriptions";
import { liveliestScene, startDirector } from "./features/director";
import { startDrills } from "./features/drills";
import { startMarkingVisits } from "./features/gazette";
import { interests } from "./shell/additions";
import { App } from "./shell/App";
import { guardDoubleClicks } from "./shell/double-clicks";
import { Embed } from "./shell/Embed";
import { listenForKeys } from "./shell/keys";
import { handDownKinds } from "./shell/kinds";
import { startIdentifying } from "./state/identity";
import { connect } from "./state/session";
import { startSideWorlds } from "./state/worlds";

handDownKinds();
const embedded = location.pathname.endsWith("/embed");
render(embedded ? <Embed /> : <App />, document.body);
startSteering(liveliestScene);
startSubscribing(embedded ? [] : interests);
startDirector();
if (!embedded) {
  startSideWorlds();
  startDrills();
  startMarkingVisits();
  listenForKeys();
  guardDoubleClicks();
  startIdentifying();
}
connect();
// A face that is first wanted while the server is away, as the bold of "Reconnecting" is, would never come.
for (const face of document.fonts) face.load().catch(() => {});
