import type { PilotEntry, Pointer } from "@spindrift/client";
import { useEffect } from "preact/hooks";
import { camera } from "../../chart/camera";
import { cellSize } from "../../chart/layers/lanes";
import { surveyed } from "../../chart/model/sea";
import { hrefOf, openPage } from "../../state/selection";
import { useAnswer } from "../../ui/asking";
import { spaced } from "../../ui/format";
import { Awaited, Note, Section } from "../../ui/layout";
import "./lanes.css";
import { readingAt, turnTo } from "./reading";

/** Row by row, as they lie round a cell. */
const rose = ["north_west", "north", "north_east", "west", "", "east", "south_west", "south", "south_east"];

function Exits({ entry }: { entry: PilotEntry }) {
  return (
    <div class="exits" role="group" aria-label="Exits">
      {rose.map((direction, index) => {
        const exit = entry.exits.find((way) => way.direction === direction);
        if (!exit) return <span key={index}>{direction ? "" : spaced(entry.terrain)}</span>;
        const beyond = {
          x: entry.x + ((index % 3) - 1) * cellSize,
          y: entry.y + (Math.floor(index / 3) - 1) * cellSize,
        };
        return (
          <button
            key={index}
            class={exit.lane ? "lane" : ""}
            disabled={!exit.open}
            onClick={() => turnTo(beyond)}
          >
            {direction.replace("_", "-")} <small>{spaced(exit.terrain)}</small>
          </button>
        );
      })}
    </div>
  );
}

function Pointers({ title, pointers }: { title: string; pointers: Pointer[] }) {
  if (pointers.length === 0) return null;
  return (
    <Section title={title}>
      <ul>
        {pointers.map(({ direction, port, text }) => (
          <li key={direction + port.id}>
            <a href={hrefOf({ kind: "port", id: port.id })}>{text}</a>
          </li>
        ))}
      </ul>
    </Section>
  );
}

export function PilotPage({ page }: { page: PilotEntry }) {
  return (
    <article class="pilot-page" aria-label={page.title}>
      <h3>{page.title}</h3>
      <p>{page.prose}</p>
      <Pointers title="Signposts" pointers={page.signposts} />
      <Pointers title="Landmarks" pointers={page.landmarks} />
    </article>
  );
}

export function PilotBook() {
  const point = readingAt.value;
  useEffect(() => {
    if (!point && surveyed.value && openPage.peek() === "pilot") turnTo(camera.shot());
  }, [point, surveyed.value]);
  const { reply, error } = useAnswer(point && "pilot", { ...point }, { live: true, linger: true });
  if (!reply) return <Awaited error={error} />;
  return (
    <div class="panel pilotage">
      <PilotPage page={reply} />
      <Exits entry={reply} />
      <Note>Choose any place on the chart to read about it.</Note>
    </div>
  );
}
