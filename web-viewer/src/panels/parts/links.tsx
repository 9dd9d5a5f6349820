import type { ComponentChildren } from "preact";
import { hrefOf } from "../../state/selection";
import type { Mention, Prose } from "../views";

export function PortLink({ port }: { port: Mention }) {
  return <a href={hrefOf({ kind: "port", id: port.id })}>{port.name}</a>;
}

export function ShipLink({ ship }: { ship: Mention }) {
  return <a href={hrefOf({ kind: "ship", id: ship.id })}>{ship.name}</a>;
}

/** The server's words, with each name in them a link. */
export function Told({ prose }: { prose: Prose }) {
  const letters = Array.from(prose.text);
  const parts: ComponentChildren[] = [];
  let reached = 0;
  for (const link of prose.links ?? []) {
    parts.push(
      letters.slice(reached, link.start).join(""),
      <a href={hrefOf(link)}>{letters.slice(link.start, link.end).join("")}</a>,
    );
    reached = link.end;
  }
  parts.push(letters.slice(reached).join(""));
  return <>{parts}</>;
}
