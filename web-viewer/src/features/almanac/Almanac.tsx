import { percent, whole } from "../../ui/format";
import type { Plotted } from "../../ui/Plot";
import { Plots, societyPlot } from "../../ui/Plots";
import { type Tab, Tabs } from "../../ui/Tabs";
import "./almanac.css";
import { Records } from "./Records";
import { Totals } from "./Totals";

const plots: Plotted[] = [
  { title: "Population", lines: { people: "People" }, write: whole },
  { title: "Treasuries", lines: { gold: "Gold" }, write: whole },
  { title: "Merchant fleet", lines: { merchants: "Ships" }, write: whole },
  {
    title: "Piracy",
    lines: { pirates: "Pirates", privateers: "Privateers", havens: "Havens" },
    write: whole,
  },
  societyPlot,
  { title: "Ports in want", lines: { famine_share: "Of food", shipless_share: "Of a ship" }, write: percent },
];

const leaves: Tab<object>[] = [
  { name: "totals", label: "Totals", Panel: Totals },
  { name: "plots", label: "Plots", Panel: () => <Plots plots={plots} /> },
  { name: "records", label: "Records", Panel: Records },
];

/** `lists` are the tables of each kind of subject. */
export function Almanac({ lists }: { lists: Tab<object>[] }) {
  return (
    <div class="panel almanac">
      <Tabs label="Almanac" keptIn="leaf" tabs={[...leaves, ...lists]} props={{}} />
    </div>
  );
}
