import type { ComponentChildren } from "preact";
import type { Entry } from "../state/live";
import { hrefOf } from "../state/selection";
import { traitsOf } from "../state/subjects";
import type { Mention, SubjectKind } from "../stream/api";

/** What has no page, such as a wild isle, is only named. */
export function Link({ kind, to: { id, name } }: { kind: SubjectKind; to: Mention }) {
  const subject = { kind, id };
  return traitsOf(subject)?.exists?.(id) === false ? <>{name}</> : <a href={hrefOf(subject)}>{name}</a>;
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
      <Link kind={link.kind} to={{ id: link.id, name: letters.slice(link.start, link.end).join("") }} />,
    );
    reached = link.end;
  }
  parts.push(letters.slice(reached).join(""));
  return <>{parts}</>;
}
