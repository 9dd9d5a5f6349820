import type { DrillReport } from "@spindrift/client";
import { counted, spaced, titled, whole } from "../../ui/format";
import { Figures, Note, Section } from "../../ui/layout";
import {
  conduct,
  endingOf,
  lowWater,
  type Measure,
  outcome,
  ranges,
  seconds,
  share,
  write,
} from "./measures";
import { Table } from "./Table";

type Harm = DrillReport["opponents"][number]["dealt"];
type Division = DrillReport["opening"]["divisions"][number];

const harm = ({ hull, rig }: Harm) => `${write(hull, share)} hull, ${write(rig, share)} rig`;

function opened({ arc, ships, nearest, furthest, spread_degrees, in_gun_range }: Division): string {
  const range = [...new Set([nearest, furthest].map(whole))].join(" to ");
  const bearing = `within ${Math.ceil(spread_degrees)}° of the ${arc === "ahead" ? "bow" : "stern"}`;
  const reach = in_gun_range === 0 ? "out of" : in_gun_range === ships ? "in" : `${in_gun_range} of them in`;
  return `${counted(ships, "ship")} opened ${arc}, ${range} u off, ${bearing} and ${reach} gun range.`;
}

export function OneReport({ report }: { report: DrillReport }) {
  const { setup, opening, figures, opponents } = report;
  const tally = (measures: Measure<DrillReport>[]) => (
    <Figures of={measures.map(([label, unit, read]) => [label, write(read(report), unit)])} />
  );
  return (
    <>
      <p>
        <strong>{endingOf(report)}</strong> A {spaced(setup.hull_class)} of {counted(setup.guns ?? 0, "gun")},
        with {setup.helm === "you" ? "you" : "the mate"} at the helm.{" "}
        {opening.divisions.map(opened).join(" ")} The wind was {whole(opening.wind_bearing)}° off the bow.
      </p>
      {setup.scenario === "squadron_action" && (
        <Note>
          Kills, and each opponent’s line, count your consorts’ part too. The rest is of your own ship.
        </Note>
      )}
      {tally(outcome)}
      <Section title="Each side">
        <Table
          heads={["", "You", "They"]}
          rows={conduct.map(([label, unit, read]) => [
            label,
            write(read(figures.you), unit),
            write(read(figures.them), unit),
          ])}
        />
      </Section>
      <Section title="Range">{tally(ranges)}</Section>
      <Section title="Your low-water marks">{tally(lowWater)}</Section>
      <Section title="Opponents">
        <Table
          heads={["Ship", "Fate", "Lasted", "Broadsides", "Dealt", "Took", "Runs"]}
          rows={opponents.map((ship) => [
            `${ship.name}, ${spaced(ship.hull_class)}`,
            titled(ship.fate) + (ship.scuttled ? ", scuttled" : ""),
            write(ship.seconds, seconds),
            ship.broadsides + (ship.volleys > 0 ? `, and ${counted(ship.volleys, "volley")}` : ""),
            harm(ship.dealt),
            harm(ship.taken),
            ship.attack_runs,
          ])}
        />
      </Section>
    </>
  );
}
