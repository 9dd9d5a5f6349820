// Two reports side by side. The server judges whether they can be compared.
import type { DrillComparison, DrillContrast, DrillReport } from "@spindrift/client";
import { counted, titled } from "../../ui/format";
import { Section } from "../../ui/layout";
import { conduct, endingOf, lowWater, type Measure, outcome, ranges, write, writeGap } from "./measures";
import { Table } from "./Table";

interface Pair {
  this: DrillReport;
  that: DrillReport;
}

const likenesses = {
  comparison: "These differ in doctrine alone.",
  repeat: "This is a repeat of one fight, not a comparison of two.",
  rematch: "These are two attempts at one fight, and may differ by how each was handled.",
  unlike: "These differ in more than doctrine, so no difference is shown.",
};

const labels: Record<string, string> = {
  version: "Report format",
  revision: "Revision of the simulation",
  round: "Wave or bout",
  "setup.tier": "Their tier",
  "setup.helm": "At the helm",
  "setup.hull_class": "Hull",
};

const setting = (value: unknown) =>
  typeof value === "string" || typeof value === "number" ? titled(String(value)) : "None";

const squadron = ({ opposition }: DrillReport) =>
  titled(opposition.map(({ hull_class, guns }) => `${hull_class} of ${counted(guns, "gun")}`).join(", "));

function differences(pair: Pair, differing: DrillContrast[]): string[][] {
  const settings = differing.filter(({ field }) => !field.startsWith("opposition"));
  const rows = settings.map((row) =>
    row.field === "rules"
      ? ["Rules", "One set", "Another"]
      : [labels[row.field] ?? titled(row.field.replace("setup.", "")), setting(row.this), setting(row.that)],
  );
  if (settings.length === differing.length) return rows;
  const [these, those] = [squadron(pair.this), squadron(pair.that)];
  return [...rows, ["Opponents", these, these === those ? "As many, but not the same" : those]];
}

export function Contrasted({ pair, comparison }: { pair: Pair; comparison: DrillComparison }) {
  const unlike = comparison.likeness === "unlike";
  const both = (label: string, read: (report: DrillReport) => string | undefined) => [
    label,
    read(pair.this) ?? "",
    read(pair.that) ?? "",
  ];
  function section<Source>(title: string, measures: Measure<Source>[], of: (report: DrillReport) => Source) {
    const rows = measures.map(([label, unit, read]) => {
      const [one, other] = [read(of(pair.this)), read(of(pair.that))];
      return [label, write(one, unit), write(other, unit), ...(unlike ? [] : [writeGap(one, other, unit)])];
    });
    return (
      <Section title={title}>
        <Table heads={["", "This", "That", ...(unlike ? [] : ["Difference"])]} rows={rows} />
      </Section>
    );
  }
  return (
    <section aria-label="Comparison">
      <p>
        <strong>{likenesses[comparison.likeness]}</strong>
      </p>
      <Table
        heads={["", "This", "That"]}
        rows={[
          ...differences(pair, comparison.differing),
          both("Their doctrine", ({ setup }) => titled(setup.doctrine)),
          both("Ending", endingOf),
        ]}
      />
      {section("Outcome", outcome, (report) => report)}
      {section("Your side", conduct, ({ figures }) => figures.you)}
      {section("Their side", conduct, ({ figures }) => figures.them)}
      {section("Range", ranges, (report) => report)}
      {section("Your low-water marks", lowWater, (report) => report)}
    </section>
  );
}
