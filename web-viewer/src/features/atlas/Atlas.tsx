// The sea's whole history under one thumb. It is drawn from a list of changes, so nothing is replayed.
import type { Atlas as History } from "@spindrift/client";
import { useEffect, useMemo, useState } from "preact/hooks";
import { Inset, InsetKey } from "../../chart/Inset";
import { best, clamp, distance, type Point } from "../../chart/model/geometry";
import { camera } from "../../chart/camera";
import { amend } from "../../state/address";
import { ticksPerDay } from "../../state/live";
import { announce } from "../../state/notice";
import { parameterOf, selecting } from "../../state/selection";
import { description } from "../../state/session";
import { toId } from "../../state/subjects";
import { drilling, rewindTo } from "../../state/worlds";
import { ageAt, Ages } from "../../ui/Ages";
import { useAnswer } from "../../ui/asking";
import { counted, dayOf, whole } from "../../ui/format";
import { Flag } from "../../ui/heraldry";
import { IconButton } from "../../ui/Icon";
import { Awaited, Figures, Note, Row } from "../../ui/layout";
import { Link } from "../../ui/links";
import { useWidth } from "../../ui/measuring";
import "./atlas.css";
import { Fortunes, plottedRealms } from "./Fortunes";
import { type Plate, plateOn } from "./plates";

const named = parameterOf("atlas", "day");

const playSteps = 150;
const stepMs = 120;
const closeSpan = 3000;
const mostListed = 40;

function Standings({ plate: { realms, settlements } }: { plate: Plate }) {
  const count = (state: string) =>
    whole([...settlements.values()].filter((one) => one.state === state).length);
  return (
    <>
      <Figures
        of={[
          ["Realms", whole(realms.length)],
          ["Towns", count("town")],
          ["Havens", count("haven")],
          ["Ruins", count("ruin")],
        ]}
      />
      <ul class="rows scrolls" aria-label="Realms" tabIndex={0}>
        {realms.slice(0, mostListed).map((realm) => (
          <Row key={realm.id} aside={counted(realm.ports.length, "port")}>
            <Flag of={realm} />
            <Link kind="realm" to={realm} />
          </Row>
        ))}
        {realms.length > mostListed && <li class="note">And {whole(realms.length - mostListed)} more</li>}
      </ul>
    </>
  );
}

function describeIsland(atlas: History, plate: Plate, place: Point): string | undefined {
  const port = best(atlas.ports, (one) => -distance(one, place));
  if (!port) return undefined;
  const { state = "wild", realm, people = 0 } = plate.settlements.get(port.id) ?? {};
  if (state === "wild" || state === "ruin")
    return `${port.name}: ${state === "wild" ? "a wild isle" : "a ruin"}`;
  const holder = plate.realms.find(({ id }) => id === realm);
  const sort = state === "haven" ? "a haven" : holder ? `a port of ${holder.name}` : "a free port";
  return `${port.name}: ${sort}, of roughly ${whole(people)} people`;
}

/** Fits the map and the plot on one screen together, in a dialog of that width. In pixels. */
function layOut(width: number) {
  if (width < 540) return { shape: "upright", mapWidth: width, plotWidth: width, plotHeight: 90 };
  const { width: across = 1, height: down = 1 } = description.value ?? {};
  const mapWidthUnder = (others: number) =>
    Math.floor(Math.min(width - 280, (Math.max(160, innerHeight * 0.86 - others) * across) / down));
  if (innerHeight <= 560) {
    const mapWidth = mapWidthUnder(105);
    return { shape: "squat", mapWidth, plotWidth: width - mapWidth - 16, plotHeight: 70 };
  }
  const plotHeight = clamp(Math.round(innerHeight * 0.16), 70, 170);
  return { shape: "full", mapWidth: mapWidthUnder(plotHeight + 165), plotWidth: width, plotHeight };
}

function Leaves({ atlas }: { atlas: History }) {
  const { first_day: first, last_day: last, ages } = atlas;
  const [box, width] = useWidth<HTMLDivElement>();
  // The address is written only when the thumb rests, since browsers limit how often it may be.
  const [moving, setMoving] = useState<number | null>(null);
  const [playing, setPlaying] = useState(false);
  const [pointed, setPointed] = useState<Point | null>(null);
  const day = clamp(moving ?? toId(named.value) ?? last, first, last);
  const plate = useMemo(() => plateOn(atlas, day), [atlas, day]);
  const everyRealm = useMemo(() => plottedRealms(atlas) === atlas.realms, [atlas]);
  const kept = useAnswer("timeline", { side: "" }).reply;

  function rest(on: number): void {
    amend({ day: on });
    setMoving(null);
    setPlaying(false);
  }
  useEffect(() => {
    if (!playing) return;
    if (day >= last) return rest(last);
    const timer = setTimeout(() => setMoving(day + Math.ceil((last - first) / playSteps)), stepMs);
    return () => clearTimeout(timer);
  }, [playing, day]);
  function play(): void {
    setMoving(day >= last ? first : day);
    setPlaying(true);
  }

  const pruned = kept && (day + 1) * ticksPerDay <= kept.first_tick;
  function rewind(place?: Point): void {
    if (pruned) return announce("That day can no longer be rewound to.");
    rest(day);
    const { x, y, span } = place ? { ...place, span: closeSpan } : camera.wholeSea();
    // A day's plate is taken during its first tick.
    const tick = clamp(day * ticksPerDay + 1, kept?.first_tick ?? 0, kept?.last_tick ?? Infinity);
    rewindTo(tick, { ...selecting(null), at: [x, y, span].map(Math.round).join() }, { paused: true });
  }

  const { shape, mapWidth, plotWidth, plotHeight } = layOut(width);
  const age = ageAt(ages, day * ticksPerDay);
  return (
    <div ref={box} class={`panel atlas ${shape}`}>
      <div class="plate">
        <Inset
          width={mapWidth}
          label={`Map of the sea on day ${whole(day)}`}
          {...plate}
          onPoint={setPointed}
          onChoose={rewind}
        />
        {pointed ? (
          <Note>{describeIsland(atlas, plate, pointed)}</Note>
        ) : (
          <InsetKey more="Choose a place to rewind to it" />
        )}
      </div>
      <div class="date">
        <h3>Day {whole(day)}</h3>
        <IconButton
          name={playing ? "pause" : "play"}
          label={playing ? "Stop the years" : "Run through the years"}
          onClick={playing ? () => rest(day) : play}
        />
        <button type="button" class="leading" disabled={pruned} onClick={() => rewind()}>
          Open in rewind
        </button>
        <p>
          <i>{age?.name}</i>
          <small>{pruned ? `Rewind reaches back only to day ${dayOf(kept.first_tick)}.` : age?.why}</small>
        </p>
      </div>
      <div class="standings">
        <Standings plate={plate} />
      </div>
      <div class="years">
        <Ages
          ages={ages}
          first={first * ticksPerDay}
          last={last * ticksPerDay}
          at={day * ticksPerDay}
          choose={(tick) => rest(Math.ceil(tick / ticksPerDay))}
        />
        <div class="fortunes">
          <Fortunes atlas={atlas} width={plotWidth} height={plotHeight} />
          <i style={{ left: `${(100 * (day - first)) / Math.max(1, last - first)}%` }} />
          <input
            type="range"
            aria-label="Day"
            min={first}
            max={last}
            value={day}
            onInput={({ currentTarget }) => {
              setPlaying(false);
              setMoving(currentTarget.valueAsNumber);
            }}
            onChange={({ currentTarget }) => rest(currentTarget.valueAsNumber)}
          />
        </div>
        <p class="note ends">
          <span>Day {whole(first)}</span>
          <span>{everyRealm ? "Each realm’s" : "The greatest realms’"} ports. Drag across the years</span>
          <span>Day {whole(last)}</span>
        </p>
      </div>
    </div>
  );
}

export function Atlas() {
  const { reply: atlas, error } = useAnswer(drilling.value ? null : "atlas");
  if (drilling.value) return <p>A drill has no history. Go back to the sea for its atlas.</p>;
  return atlas ? <Leaves atlas={atlas} /> : <Awaited error={error} />;
}
