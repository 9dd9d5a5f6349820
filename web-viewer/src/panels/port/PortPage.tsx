import { Actions, portActions } from "../actions";
import { spaced } from "../format";
import { Tabs } from "../parts/Tabs";
import { portTabs } from "../tabs";
import type { Port } from "../views";
import { Fortune } from "./Fortune";

export function PortPage({ port }: { port: Port }) {
  return (
    <>
      <h2>{port.name}</h2>
      <p class="byline">
        <span>
          {port.haven ? "Pirate haven" : "Port"} of {[...new Set(port.raw_goods)].map(spaced).join(" and ")}
        </span>
        <Actions list={portActions} props={{ port }} />
      </p>
      <p class="standfirst">
        <Fortune of={port.fortune} /> {port.summary}
      </p>
      <Tabs label="Port" keptIn="tab" tabs={portTabs} props={{ port }} />
    </>
  );
}
