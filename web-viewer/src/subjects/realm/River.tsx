// A day's gold as a river: what feeds it on the left, what drains it on the right, each as wide as its sum.
import type { DailyFlow } from "@spindrift/client";
import { whole } from "../../ui/format";
import { Note } from "../../ui/layout";

interface Branch {
  label: string;
  gold: number;
  tone: "good" | "bad" | "plain";
}

/** In pixels: the whole river's width, and the least room that a branch's words need. */
const breadth = 96;
const leastRow = 38;

const sumOf = (branches: { gold: number }[]) => branches.reduce((sum, { gold }) => sum + gold, 0);
const rowOf = (gold: number, total: number) => Math.max((gold / total) * breadth + 6, leastRow);
const heightOf = (branches: Branch[]) =>
  branches.reduce((sum, { gold }) => sum + rowOf(gold, sumOf(branches)), 0);

function Names({ label, branches }: { label: string; branches: Branch[] }) {
  return (
    <ul aria-label={label}>
      {branches.map((branch) => (
        <li key={branch.label} style={{ height: rowOf(branch.gold, sumOf(branches)) }}>
          {branch.label} <b>{whole(branch.gold)}</b>
        </li>
      ))}
    </ul>
  );
}

/** From `edge`, which is 0 or 100, to the middle. */
function Ribbons({ branches, edge, height }: { branches: Branch[]; edge: number; height: number }) {
  const total = sumOf(branches);
  const bend = (edge + 50) / 2;
  let [row, joined] = [(height - heightOf(branches)) / 2, (height - breadth) / 2];
  return (
    <>
      {branches.map(({ label, gold, tone }) => {
        const width = (gold / total) * breadth;
        const [from, to] = [row + (rowOf(gold, total) - width) / 2, joined];
        row += rowOf(gold, total);
        joined += width;
        const back = `C${bend} ${to + width} ${bend} ${from + width} ${edge} ${from + width}`;
        return (
          <path
            key={label}
            class={tone}
            d={`M${edge} ${from}C${bend} ${from} ${bend} ${to} 50 ${to}v${width}${back}Z`}
          />
        );
      })}
    </>
  );
}

export function River({ flows }: { flows: DailyFlow[] }) {
  const side = (sign: number, tone: Branch["tone"]): Branch[] =>
    flows
      .map(({ label, yesterday }) => ({ label, gold: sign * yesterday, tone }))
      .filter(({ gold }) => gold > 0)
      .sort((a, b) => b.gold - a.gold);
  const [gains, costs] = [side(1, "good"), side(-1, "bad")];
  if (gains.length + costs.length === 0) return <Note>Nothing came in or went out.</Note>;
  const over = sumOf(gains) - sumOf(costs);
  if (over > 0) costs.push({ label: "Left over", gold: over, tone: "plain" });
  if (over < 0) gains.push({ label: "Drawn from reserves", gold: -over, tone: "plain" });
  const height = Math.max(heightOf(gains), heightOf(costs));
  return (
    <div class="river">
      <Names label="In" branches={gains} />
      <svg viewBox={`0 0 100 ${height}`} preserveAspectRatio="none" style={{ height }} aria-hidden="true">
        <Ribbons branches={gains} edge={0} height={height} />
        <Ribbons branches={costs} edge={100} height={height} />
        <rect x="48.5" y={(height - breadth) / 2 - 2} width="3" height={breadth + 4} />
      </svg>
      <Names label="Out" branches={costs} />
    </div>
  );
}
