import { Chart } from "../chart/Chart";
import { Minimap } from "../chart/Minimap";
import { Ashore, isAshore } from "../features/ashore";
import { AwaitingAnswer, WelcomeBack } from "../features/career";
import { Caption } from "../features/director";
import { DrillCard } from "../features/drills";
import { SinceYouLeft } from "../features/gazette";
import { HelmCard, MinimapCourse } from "../features/helm";
import { NewsList } from "../features/history";
import { Legend } from "../features/overlays";
import { Timeline, timelineShown } from "../features/rewind";
import { helmShown } from "../state/helm";
import { directing } from "../state/lenses";
import { notice } from "../state/notice";
import { remembered } from "../state/remembered";
import { openPage, selection } from "../state/selection";
import { drilling, rewound, side } from "../state/worlds";
import { ClockControls } from "../ui/ClockControls";
import { IconButton } from "../ui/Icon";
import { Sheet } from "../ui/Sheet";
import { layers, tools } from "./additions";
import { Billboard } from "./Billboard";
import { Cartouche } from "./Cartouche";
import { Inspector } from "./Inspector";
import { Opening } from "./Opening";
import { PageDialog } from "./PageDialog";
import { pages } from "./pages";
import { newsShown, Toolbar } from "./Toolbar";
import { ZoomControls } from "./ZoomControls";

const hintRead = remembered("hint");
selection.subscribe((subject) => subject && (hintRead.value = "read"));

function Messages() {
  return (
    <div class="messages">
      <p role="status" aria-label="Notice" class={notice.value ? "card" : ""}>
        {notice.value}
      </p>
      <Billboard />
      <WelcomeBack />
      <AwaitingAnswer />
      <SinceYouLeft />
      {!hintRead.value && !drilling.value && !helmShown.value && (
        <p class="hint card">
          This sea runs by itself. Choose any ship or island to learn what it is doing, and why.
          <IconButton name="close" label="Dismiss the hint" onClick={() => (hintRead.value = "read")} />
        </p>
      )}
    </div>
  );
}

function Instruments() {
  return (
    <>
      <Toolbar />
      <Legend />
      <ClockControls />
      <ZoomControls />
      <Minimap Marks={MinimapCourse} />
      {newsShown.value && (
        <Sheet
          name="news"
          label="News"
          title="News of the sea"
          close={{ label: "Close the news", onClick: () => (newsShown.value = false) }}
        >
          <NewsList />
        </Sheet>
      )}
      {helmShown.value && !drilling.value && <HelmCard />}
      {drilling.value && <DrillCard />}
      {(rewound.value || (timelineShown.value && !side.value)) && <Timeline />}
      {selection.value && <Inspector {...selection.value} />}
      <Messages />
    </>
  );
}

export function App() {
  const page = pages.get(openPage.value ?? "");
  return (
    <main>
      <Chart layers={layers} tools={tools} covered={isAshore} />
      {isAshore.value && <Ashore />}
      <div class="deck">
        <Opening />
        {!isAshore.value && <Cartouche />}
        {!isAshore.value && (directing.value ? <Caption linked /> : <Instruments />)}
        {page && <PageDialog key={page.title} {...page} />}
      </div>
    </main>
  );
}
