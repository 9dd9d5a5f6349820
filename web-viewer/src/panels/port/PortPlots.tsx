import { price, whole } from "../format";
import type { Plotted } from "../parts/Plot";
import { Plots, societyPlot } from "../parts/Plots";
import type { Port } from "../views";

const plots: Plotted[] = [
  { title: "Population", lines: { population: "People" }, write: whole },
  { title: "Food in store", lines: { food_days: "Days" }, write: price },
  { title: "Treasury", lines: { treasury: "Gold" }, write: whole },
  societyPlot,
];

export function PortPlots({ port }: { port: Port }) {
  return <Plots port={port.id} plots={plots} />;
}
