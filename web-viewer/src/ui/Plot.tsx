import type { Series } from "@spindrift/client";
import { useEffect, useRef, useState } from "preact/hooks";
import uPlot from "uplot";
import "uplot/dist/uPlot.min.css";
import { ticksPerDay } from "../state/live";
import { theme } from "../state/theme";
import { percent, whole } from "./format";

export interface Plotted {
  title: string;
  /** Labels by column of the series. */
  lines: Record<string, string>;
  write: (value: number) => string;
  /** The top of the scale, if it is fixed. */
  most?: number;
  /** Its figures run either side of nothing, which is then in the middle. */
  balanced?: boolean;
}

/** Columns of figures taken a day apart, the first on the day that holds `tick`. */
export function dailySince(tick: number, columns: Record<string, number[]>): Series {
  const [first = []] = Object.values(columns);
  return { ...columns, day: first.map((_, index) => Math.floor(tick / ticksPerDay) + index) };
}

const height = 132;
// Lines differ in dash as well as in colour.
const dashes = [[], [6, 3], [2, 3], [8, 3, 2, 3]];
const brief = new Intl.NumberFormat("en", { notation: "compact", maximumSignificantDigits: 3 });

function optionsFor(
  { lines, write, most, balanced }: Plotted,
  width: number,
  onPoint: (index: number | null) => void,
): uPlot.Options {
  const token = (name: string) => getComputedStyle(document.documentElement).getPropertyValue(name);
  const axis = {
    stroke: token("--ink-soft"),
    font: `13px ${token("--font-text")}`,
    ticks: { show: false },
    gap: 4,
  };
  const wholeDays = [1, 10, 100, 1e3, 1e4, 1e5, 1e6].flatMap((step) => [step, 2 * step, 5 * step]);
  const range = (_: uPlot, least: number, top: number): uPlot.Range.MinMax => {
    const reach = most ?? (1.1 * Math.max(top, balanced ? -least : 0) || 1);
    return [balanced ? -reach : 0, reach];
  };
  return {
    width,
    height,
    padding: [8, 12, 0, 0],
    legend: { show: false },
    cursor: { y: false, drag: { x: false } },
    scales: { x: { time: false }, y: { range } },
    axes: [
      { ...axis, size: 22, incrs: wholeDays, grid: { show: false } },
      {
        ...axis,
        size: 42,
        space: 24,
        grid: { stroke: token("--rule"), width: 0.5 },
        values: (_, marks) => marks.map((mark) => (write === percent ? write(mark) : brief.format(mark))),
      },
    ],
    series: [
      {},
      ...Object.keys(lines).map((_, line) => ({
        stroke: token(`--series-${line + 1}`),
        dash: dashes[line]?.map((length) => length * devicePixelRatio),
        width: 1.75,
        points: { show: false },
      })),
    ],
    hooks: { setCursor: [(plot) => onPoint(plot.cursor.idx ?? null)] },
  };
}

/** Figures by day. The caption reads out the latest, or those under the pointer. */
export function Plot({ series, ...plotted }: Plotted & { series: Series }) {
  const frame = useRef<HTMLDivElement>(null);
  const plot = useRef<uPlot>();
  const [pointed, setPointed] = useState<number | null>(null);
  const columns = Object.keys(plotted.lines);
  const days = series.day ?? [];
  const data = (): uPlot.AlignedData => [days, ...columns.map((column) => series[column] ?? [])];

  useEffect(() => {
    const element = frame.current;
    if (!element) return;
    const made = new uPlot(optionsFor(plotted, element.clientWidth, setPointed), data(), element);
    const observer = new ResizeObserver(() => made.setSize({ width: element.clientWidth, height }));
    observer.observe(element);
    plot.current = made;
    return () => {
      observer.disconnect();
      made.destroy();
    };
  }, [theme.value, columns.join()]);
  useEffect(() => plot.current?.setData(data()), [series]);

  const read = pointed ?? days.length - 1;
  return (
    <figure class="plot" aria-label={plotted.title}>
      <figcaption>
        <b>{plotted.title}</b>
        <span>day {whole(days[read] ?? 0)}</span>
        <span class="keys">
          {Object.entries(plotted.lines).map(([column, label], line) => (
            <span key={column}>
              <svg width="18" height="4" aria-hidden="true">
                <path
                  d="M0 2H18"
                  stroke={`var(--series-${line + 1})`}
                  stroke-width="2"
                  stroke-dasharray={dashes[line]?.join()}
                />
              </svg>
              {label} <b>{plotted.write(series[column]?.[read] ?? 0)}</b>
            </span>
          ))}
        </span>
      </figcaption>
      <div ref={frame} />
    </figure>
  );
}
