import { useState } from "preact/hooks";
import { naming, type Subject } from "../state/subjects";
import { useAnswer } from "./asking";
import { percent, price, spaced, titled } from "./format";
import { Awaited, Note } from "./layout";
import { Plot, type Plotted } from "./Plot";

const pricePrefix = "price_";

export const societyPlot: Plotted = {
  title: "Society",
  lines: { loyalty: "Loyalty", prosperity: "Prosperity", lawlessness: "Lawlessness" },
  write: percent,
  most: 1,
};

/** The history of a subject, or of the whole sea: the given plots, then the price of any good that it has. */
export function Plots({ of = null, plots }: { of?: Subject | null; plots: Plotted[] }) {
  const { reply: series, error } = useAnswer("series", naming(of), { live: true });
  const [good, setGood] = useState("food");
  if (!series) return <Awaited error={error} />;
  if ((series.day?.length ?? 0) < 2)
    return <Note>Figures are taken once a day. The plots begin when there are two.</Note>;
  const goods = Object.keys(series).flatMap((name) =>
    name.startsWith(pricePrefix) ? [name.slice(pricePrefix.length)] : [],
  );
  return (
    <div class="plots">
      {plots.map((plotted) => (
        <Plot key={plotted.title} series={series} {...plotted} />
      ))}
      {goods.length > 0 && (
        <div>
          <Plot
            series={series}
            title={`Price of ${spaced(good)}`}
            lines={{ [pricePrefix + good]: "Gold" }}
            write={price}
          />
          <label class="inline-field">
            Plot the price of
            <select value={good} onChange={(event) => setGood(event.currentTarget.value)}>
              {goods.map((name) => (
                <option key={name} value={name}>
                  {titled(name)}
                </option>
              ))}
            </select>
          </label>
        </div>
      )}
    </div>
  );
}
