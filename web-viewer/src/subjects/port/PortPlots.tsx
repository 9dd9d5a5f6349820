import type { Port } from "@spindrift/client";
import { price, whole } from "../../ui/format";
import type { Plotted } from "../../ui/Plot";
import { Plots, societyPlot } from "../../ui/Plots";

const plots: Plotted[] = [
  { title: "Population", lines: { population: "People" }, write: whole },
  { title: "Food in store", lines: { food_days: "Days" }, write: price },
  { title: "Treasury", lines: { treasury: "Gold" }, write: whole },
  societyPlot,
];

export function PortPlots({ port }: { port: Port }) {
  return <Plots of={{ kind: "port", id: port.id }} plots={plots} />;
}
