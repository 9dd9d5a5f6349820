// Drill reports, one at a time or two side by side. They present, and the reader judges.
import { useSignal } from "@preact/signals";
import type { DrillCatalogue, DrillComparison, DrillReport } from "@spindrift/client";
import { useEffect } from "preact/hooks";
import { liveHref } from "../../state/address";
import { post } from "../../state/api";
import { messageOf } from "../../ui/asking";
import { titled } from "../../ui/format";
import { Awaited, Note } from "../../ui/layout";
import { copy, download } from "../../ui/sharing";
import { Contrasted } from "./Contrasted";
import { useCatalogue } from "./DrillForm";
import { reports } from "./drills";
import { OneReport } from "./OneReport";

function nameOf({ setup, round }: DrillReport, catalogue?: DrillCatalogue): string {
  const title = catalogue?.scenarios.find(({ name }) => name === setup.scenario)?.title;
  const fight = setup.scenario ? (title ?? titled(setup.scenario)) : `Wave ${round}`;
  const bout = setup.mode === "sparring" ? `, bout ${round}` : "";
  return `${fight}${bout}, seed ${setup.seed}, ${titled(setup.doctrine).toLowerCase()}`;
}

function SideBySide({ pair }: { pair: { this: DrillReport; that: DrillReport } }) {
  const answer = useSignal<{ reply?: DrillComparison; error?: string }>({});
  useEffect(() => {
    post("drills/compare", pair).then(
      (reply) => (answer.value = { reply }),
      (error: unknown) => (answer.value = { error: messageOf(error) }),
    );
  }, []);
  const { reply, error } = answer.value;
  if (!reply) return <Awaited error={error} />;
  return <Contrasted pair={pair} comparison={reply} />;
}

export function Reports() {
  const { reply: catalogue } = useCatalogue();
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
            {number}. {nameOf(report, catalogue)}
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
