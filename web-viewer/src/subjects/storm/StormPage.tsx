import type { SpentStorm, Storm } from "@spindrift/client";
import { dayOf, daysBetween, percent, spaced, titled, whole } from "../../ui/format";
import { Figures, Note, Row, Section, Tag } from "../../ui/layout";
import { Link } from "../../ui/links";
import { Logbook } from "../../ui/Logbook";
import { type Tab, Tabs } from "../../ui/Tabs";
import type { Additions } from "../kind";

const quarters = ["north", "north-east", "east", "south-east", "south", "south-west", "west", "north-west"];
const tones = { gathering: "warn", raging: "bad", waning: "plain" } as const;

function Caught({ storm: { ships } }: { storm: Storm }) {
  return (
    <Section title="Ships caught in it">
      {ships.length === 0 && <Note>No ship is at sea under it.</Note>}
      <ul class="rows">
        {ships.map((ship) => (
          <Row key={ship.id} aside={`hull ${percent(ship.hull)}, rig ${percent(ship.rig)}`}>
            <Link kind="ship" to={ship} />
            <small>
              {titled(ship.role)} {spaced(ship.hull_class)}, {spaced(ship.state)}
            </small>
          </Row>
        ))}
      </ul>
    </Section>
  );
}

function Weather({ storm }: { storm: Storm }) {
  return (
    <>
      <Figures
        of={[
          ["Strength", percent(storm.intensity)],
          ["Across", `${whole(2 * storm.radius)} u`],
          ["Blows for", `${daysBetween(storm.tick, storm.until)} more`],
        ]}
      />
      <Note>
        At this strength, a day in it costs a ship up to {percent(storm.hull_per_day)} of her hull and{" "}
        {percent(storm.rig_per_day)} of her rig. A ship in harbour is safe.
      </Note>
      <Caught storm={storm} />
      {storm.ports.length > 0 && (
        <Section title="Ports under it">
          <ul class="rows">
            {storm.ports.map((port) => (
              <li key={port.id}>
                <Link kind="port" to={port} />
              </li>
            ))}
          </ul>
        </Section>
      )}
    </>
  );
}

const tabs: Tab<{ storm: Storm }>[] = [
  { name: "weather", label: "Weather", Panel: Weather },
  { name: "log", label: "Log", Panel: ({ storm }) => <Logbook kind="storm" id={storm.id} /> },
];

function Blowing({ storm }: { storm: Storm }) {
  const quarter = quarters[Math.round(storm.heading / 45) % quarters.length];
  return (
    <>
      <p class="standfirst">
        <Tag tone={tones[storm.state]}>{titled(storm.state)}</Tag>{" "}
        {storm.speed > 0 ? `It is moving ${quarter} at ${whole(storm.speed)} u a day.` : "It stands still."}
      </p>
      <Tabs label="Storm" keptIn="tab" tabs={tabs} props={{ storm }} />
    </>
  );
}

function BlownOut({ storm }: { storm: SpentStorm }) {
  return (
    <>
      <p class="standfirst">
        <Tag tone="plain">Blown out</Tag> It was {whole(2 * storm.radius)} u across. The chart marks where it
        gathered.
      </p>
      <Section title="Its log">
        <Logbook kind="storm" id={storm.id} />
      </Section>
    </>
  );
}

export function StormPage({ reply: storm, actions }: Additions & { reply: Storm | SpentStorm }) {
  return (
    <>
      <h2>{storm.name}</h2>
      <p class="byline">
        <span>Storm of day {dayOf(storm.born)}</span>
        {actions}
      </p>
      {storm.state === "blown_out" ? <BlownOut storm={storm} /> : <Blowing storm={storm} />}
    </>
  );
}
