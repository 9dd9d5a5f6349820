import type { Port } from "@spindrift/client";
import type { ComponentChildren } from "preact";
import { spaced } from "../../ui/format";
import { Fortune } from "../../ui/Fortune";
import { Logbook } from "../../ui/Logbook";
import { type Tab, Tabs } from "../../ui/Tabs";
import type { Additions } from "../kind";
import { Colours } from "./Allegiance";
import { Market } from "./Market";
import { People } from "./People";
import { PortPlots } from "./PortPlots";
import { PortWhy } from "./PortWhy";
import { Ties } from "./Ties";
import { Town } from "./Town";

const tabs: Tab<{ port: Port; sections: ComponentChildren }>[] = [
  { name: "town", label: "Town", Panel: Town },
  { name: "why", label: "Why", Panel: PortWhy },
  { name: "people", label: "People", Panel: People },
  { name: "market", label: "Market", Panel: Market },
  { name: "ties", label: "Ties", Panel: Ties },
  { name: "plots", label: "Plots", Panel: PortPlots },
  { name: "log", label: "Log", Panel: ({ port }) => <Logbook kind="port" id={port.id} /> },
];

export function PortPage({ reply: port, actions, sections }: Additions & { reply: Port }) {
  return (
    <>
      <h2>{port.name}</h2>
      <p class="byline">
        <span>
          {port.haven ? "Pirate haven" : "Port"} of {[...new Set(port.raw_goods)].map(spaced).join(" and ")}
        </span>
        {actions}
      </p>
      <Colours port={port} />
      <p class="standfirst">
        <Fortune of={port.fortune} /> {port.summary}
      </p>
      <Tabs label="Port" keptIn="tab" tabs={tabs} props={{ port, sections }} />
    </>
  );
}
