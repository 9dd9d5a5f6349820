// Drill reports, one at a time or two side by side. They present, and the reader judges.
import { useSignal } from "@preact/signals";
import { useEffect } from "preact/hooks";
import { messageOf } from "../panels/asking";
import { percent, titled, whole } from "../panels/format";
import { Awaited, Figures, Note, Section } from "../panels/parts/layout";
import { liveHref } from "../state/address";
import { post } from "../state/api";
import { reports } from "./drills";
import { copy, download } from "./sharing";
import type { Comparison, Conduct, Contrast, Harm, Report } from "./views";

const endings: Record<string, string> = {
  opposition_gone: "No opponent was left in the fight.",
  sunk: "Your ship was sunk.",
  taken: "Your ship was taken.",
  struck: "Your ship struck her colours.",
  escaped: "Your ship got clear.",
  time_up: "The time ran out.",
  quit: "You ended the drill.",
};

const likenesses = {
  comparison: "These differ in doctrine alone.",
  repeat: "This is a repeat of one fight, not a comparison of two.",
  unlike: "These differ in more than doctrine, so no difference is shown.",
};

const harm = ({ hull, rig }: Harm) => `${percent(hull)} hull, ${percent(rig)} rig`;
const seconds = (span: number | null) => (span === null ? "None" : `${span.toFixed(1)} s`);

function nameOf({ setup, round }: Report): string {
  const fight = setup.scenario ? titled(setup.scenario) : `Wave ${round}`;
  const bout = setup.mode === "sparring" ? `, bout ${round}` : "";
  return `${fight}${bout}, seed ${setup.seed}, ${titled(setup.doctrine).toLowerCase()}`;
}

function Table({ heads, rows }: { heads: string[]; rows: (string | number)[][] }) {
  return (
    <table class="figures">
      <thead>
        <tr>
          {heads.map((head) =>
            head ? (
              <th key={head} scope="col">
                {head}
              </th>
            ) : (
              <td key="corner" />
            ),
          )}
        </tr>
      </thead>
      <tbody>
        {rows.map(([head, ...cells], row) => (
          <tr key={row}>
            <th scope="row">{head}</th>
            {cells.map((cell, column) => (
              <td key={column}>{cell}</td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}

const conduct: [string, (side: Conduct) => string | number][] = [
  ["Broadsides, attacking", (side) => side.attacking.broadsides],
  ["Broadsides, answering", (side) => side.answering.broadsides],
  ["Damage done, attacking", (side) => harm(side.attacking.damage)],
  ["Damage done, answering", (side) => harm(side.answering.damage)],
  ["Time with guns bearing", (side) => percent(side.guns_bearing_share)],
  ["Time with the weather gauge", (side) => percent(side.weather_gauge_share)],
  ["Attack runs", (side) => side.attack_runs],
];

function OneReport({ report: { setup, opening, ending, figures, opponents } }: { report: Report }) {
  const { range, lowest } = figures;
  return (
    <>
      <p>
        <strong>{endings[ending]}</strong> A {setup.hull_class} of {setup.guns} guns, with{" "}
        {setup.helm === "you" ? "you" : "the mate"} at the helm. They opened {opening.arc},{" "}
        {[...new Set([opening.nearest, opening.furthest].map(whole))].join(" to ")} u off and up to{" "}
        {whole(opening.widest_bearing)}° off the bow, {opening.in_gun_range} of them within gun range. The
        wind was {whole(opening.wind_bearing)}° off the bow.
      </p>
      <Figures
        of={[
          ["Lasted", seconds(figures.seconds)],
          ["Kills", whole(figures.kills)],
          ["Prizes", whole(figures.prizes)],
          ["Bounties", whole(figures.bounty_gold)],
          ["First kill", seconds(figures.first_kill_seconds)],
          ["Last kill", seconds(figures.last_kill_seconds)],
        ]}
      />
      <Section title="Each side">
        <Table
          heads={["", "You", "They"]}
          rows={conduct.map(([label, of]) => [label, of(figures.you), of(figures.them)])}
        />
      </Section>
      <Section title="Range, and your low-water marks">
        <Figures of={Object.entries(range).map(([name, units]) => [titled(name), `${whole(units)} u`])} />
        <Figures
          of={Object.entries(lowest).map(([name, mark]) => [
            titled(name),
            name === "guns" ? whole(mark) : percent(mark),
          ])}
        />
      </Section>
      <Section title="Opponents">
        <Table
          heads={["Ship", "Fate", "Lasted", "Broadsides", "Dealt", "Took", "Runs"]}
          rows={opponents.map((ship) => [
            `${ship.name}, ${ship.hull_class}`,
            titled(ship.fate),
            seconds(ship.seconds),
            ship.broadsides,
            harm(ship.dealt),
            harm(ship.taken),
            ship.attack_runs,
          ])}
        />
      </Section>
    </>
  );
}

function SideBySide({ pair }: { pair: { this: Report; that: Report } }) {
  const answer = useSignal<{ reply?: Comparison; error?: string }>({});
  useEffect(() => {
    post<Comparison>("drills/compare", pair).then(
      (reply) => (answer.value = { reply }),
      (error: unknown) => (answer.value = { error: messageOf(error) }),
    );
  }, []);
  const { reply, error } = answer.value;
  if (!reply) return <Awaited error={error} />;
  const unlike = reply.likeness === "unlike";
  const shown = (value: unknown) =>
    typeof value === "string" ? value.slice(0, 24) : (JSON.stringify(value ?? undefined) ?? "none");
  const cells = (row: Contrast) => [row.field, shown(row.this), shown(row.that)];
  const signed = (gap?: number) => gap?.toLocaleString("en", { signDisplay: "exceptZero" }) ?? "";
  return (
    <section aria-label="Comparison">
      <p>
        <strong>{likenesses[reply.likeness]}</strong>
      </p>
      {unlike && <Table heads={["Differs in", "This", "That"]} rows={reply.differing.map(cells)} />}
      <Table
        heads={unlike ? ["", "This", "That"] : ["", "This", "That", "Difference"]}
        rows={reply.rows.map((row) => (unlike ? cells(row) : [...cells(row), signed(row.difference)]))}
      />
    </section>
  );
}

export function Reports() {
  const picked = { this: useSignal(0), that: useSignal(0) };
  const find = (wanted: number) => reports.value.find(({ number }) => number === wanted);
  const one = find(picked.this.value) ?? reports.value[0];
  const other = find(picked.that.value);
  const again = <a href={liveHref({ page: "drills" })}>Set up a drill</a>;
  if (!one) return <Note>There are no reports yet. {again}</Note>;
  const pair = other && { this: one.report, that: other.report };
  // One report to a line, as `spindrift drill --compare` reads them.
  const json = () =>
    [one, other].flatMap((kept) => (kept ? [`${JSON.stringify(kept.report)}\n`] : [])).join("");
  const chooser = (which: "this" | "that", label: string, value: number) => (
    <div>
      <label for={`report-${which}`}>{label}</label>
      <select
        id={`report-${which}`}
        value={value}
        onChange={({ currentTarget }) => (picked[which].value = Number(currentTarget.value))}
      >
        {which === "that" && <option value={0}>None</option>}
        {reports.value.map(({ number, report }) => (
          <option key={number} value={number}>
            {number}. {nameOf(report)}
          </option>
        ))}
      </select>
    </div>
  );
  return (
    <div class="panel drill-form drill-reports">
      <fieldset>
        {chooser("this", "This report", one.number)}
        {chooser("that", "Compare with", other?.number ?? 0)}
      </fieldset>
      <p class="buttons">
        <button onClick={() => copy(json(), other ? "two reports" : "report")}>Copy JSON</button>
        <button onClick={() => download(json(), `drill-${one.number}.json${other ? "l" : ""}`)}>
          Download
        </button>
        {again}
      </p>
      {pair ? (
        <SideBySide key={`${one.number} ${other.number}`} pair={pair} />
      ) : (
        <OneReport report={one.report} />
      )}
    </div>
  );
}
