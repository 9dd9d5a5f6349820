import { percent, whole } from "../format";
import type { Plotted } from "../parts/Plot";
import { Plots, societyPlot } from "../parts/Plots";
import { type Tab, Tabs } from "../parts/Tabs";
import "./almanac.css";
import { PortRegister, ShipRegister } from "./registers";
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
  { name: "ports", label: "Ports", Panel: PortRegister },
  { name: "ships", label: "Ships", Panel: ShipRegister },
];

export function Almanac() {
  return (
    <div class="panel almanac">
      <Tabs label="Almanac" keptIn="leaf" tabs={leaves} props={{}} />
    </div>
  );
}
