import { useLayoutEffect, useRef } from "preact/hooks";
import { Ashore } from "../ashore/Ashore";
import { isAshore } from "../ashore/state";
import { camera } from "../chart/camera";
import { Chart } from "../chart/Chart";
import { Minimap } from "../chart/Minimap";
import { reframe } from "../chart/steering";
import { caption } from "../chart/stories";
import { HelmCard } from "../helm/HelmCard";
import { NewsList } from "../panels";
import { DrillCard } from "../side/DrillCard";
import { Timeline, timelineShown } from "../side/Timeline";
import { drilling, rewound, side } from "../side/worlds";
import { go } from "../state/address";
import { helmShown } from "../state/helm";
import { directing } from "../state/lenses";
import { notice } from "../state/notice";
import { remembered } from "../state/remembered";
import { openPage, selection } from "../state/selection";
import { Cartouche } from "./Cartouche";
import { ClockControls } from "./ClockControls";
import { IconButton } from "./Icon";
import { InspectorCard } from "./InspectorCard";
import { showWholeSea } from "./keys";
import { Legend } from "./Legend";
import { PageDialog } from "./PageDialog";
import { pages } from "./pages";
import { Sheet } from "./Sheet";
import { newsShown, Toolbar } from "./Toolbar";

const hintRead = remembered("hint");
selection.subscribe((subject) => subject && (hintRead.value = "read"));

/** An empty cell of the deck, by which the camera knows what the cards leave open. */
function Opening() {
  const cell = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const element = cell.current!;
    const deck = element.parentElement!;
    const sizes = new ResizeObserver(() => reframe(element.getBoundingClientRect()));
    // The cell can be moved without being resized, so every card is watched.
    const watchCards = () => {
      sizes.disconnect();
      for (const card of deck.children) sizes.observe(card);
    };
    const comings = new MutationObserver(watchCards);
    comings.observe(deck, { childList: true });
    watchCards();
    return () => [sizes, comings].forEach((observer) => observer.disconnect());
  }, []);
  return <div ref={cell} class="opening" />;
}

function Messages() {
  return (
    <div class="messages">
      <p role="status" aria-label="Notice" class={notice.value ? "card" : ""}>
        {notice.value}
      </p>
      {!hintRead.value && !drilling.value && !helmShown.value && (
        <p class="hint card">
          This sea runs by itself. Choose any ship or island to learn what it is doing, and why.
          <IconButton name="close" label="Dismiss the hint" onClick={() => (hintRead.value = "read")} />
        </p>
      )}
    </div>
  );
}

function ZoomControls() {
  return (
    <div class="zoom card" role="group" aria-label="Zoom">
      <IconButton name="plus" label="Zoom in" onClick={() => camera.zoomBy(1.8)} />
      <IconButton name="minus" label="Zoom out" onClick={() => camera.zoomBy(1 / 1.8)} />
      <IconButton name="whole" label="Show the whole sea" onClick={showWholeSea} />
    </div>
  );
}

function Caption() {
  return (
    <div class="caption card">
      <p role="status" aria-label="Story">
        {caption.value ?? "Looking for a story…"}
      </p>
      <IconButton name="close" label="Stop directing" onClick={() => go({ director: null })} />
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
      <Minimap />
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
      {selection.value && <InspectorCard {...selection.value} />}
      <Messages />
    </>
  );
}

export function App() {
  const page = pages.get(openPage.value ?? "");
  return (
    <main>
      <Chart />
      {isAshore.value && <Ashore />}
      <div class="deck">
        <Opening />
        {!isAshore.value && <Cartouche />}
        {!isAshore.value && (directing.value ? <Caption /> : <Instruments />)}
        {page && <PageDialog key={page.title} {...page} />}
      </div>
    </main>
  );
}
