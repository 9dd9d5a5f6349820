import type { ComponentChildren } from "preact";
import type { Entry } from "../state/live";
import { hrefOf } from "../state/selection";
import type { Mention, SubjectKind } from "../stream/api";

export function Link({ kind, to }: { kind: SubjectKind; to: Mention }) {
  return <a href={hrefOf({ kind, id: to.id })}>{to.name}</a>;
}

export function Links({ kind, to }: { kind: SubjectKind; to: Mention[] }) {
  return <>{to.map((one, place) => [place > 0 && ", ", <Link key={one.id} kind={kind} to={one} />])}</>;
}

/** The server's words, with each name in them a link. */
export function Told({ prose }: { prose: Pick<Entry, "text" | "links"> }) {
  const letters = Array.from(prose.text);
  const parts: ComponentChildren[] = [];
  let reached = 0;
  for (const link of prose.links) {
    parts.push(
      letters.slice(reached, link.start).join(""),
      <a href={hrefOf(link)}>{letters.slice(link.start, link.end).join("")}</a>,
    );
    reached = link.end;
  }
  parts.push(letters.slice(reached).join(""));
  return <>{parts}</>;
}
