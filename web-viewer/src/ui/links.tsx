import type { LinkKind, Mention, PlayerRow } from "@spindrift/client";
import type { ComponentChildren } from "preact";
import type { Entry } from "../state/live";
import { hrefOf, openPage, selection } from "../state/selection";
import { isSame, traitsOf } from "../state/subjects";

/** What has no page, such as a wild isle, is only named. So is a person or an episode on its own page. */
export function Link({ kind, to: { id, name } }: { kind: LinkKind; to: Mention }) {
  const subject = { kind, id };
  const traits = traitsOf(subject);
  const open = traits?.unstreamed && isSame(selection.value, subject) && !openPage.value;
  return open || traits?.exists?.(id) === false ? <>{name}</> : <a href={hrefOf(subject)}>{name}</a>;
}

/** One whom the server gives no id is only named. */
export function PersonLink({ to: { id, name } }: { to: { id: number | null; name: string } }) {
  return id === null ? <>{name}</> : <Link kind="person" to={{ id, name }} />;
}

export function PlayerLink({ to: { person, name } }: { to: Pick<PlayerRow, "person" | "name"> }) {
  return <PersonLink to={{ id: person, name }} />;
}

export function Links({ kind, to }: { kind: LinkKind; to: Mention[] }) {
  return <>{to.map((one, place) => [place > 0 && ", ", <Link key={one.id} kind={kind} to={one} />])}</>;
}

/** The server's words, with each name in them a link. */
export function Told({ prose }: { prose: Pick<Entry, "text" | "links"> }) {
  const letters = Array.from(prose.text);
  const parts: ComponentChildren[] = [];
  let reached = 0;
  for (const { kind, id, person, start, end } of prose.links) {
    const name = letters.slice(start, end).join("");
    parts.push(
      letters.slice(reached, start).join(""),
      <Link kind={person === undefined ? kind : "person"} to={{ id: person ?? id, name }} />,
    );
    reached = end;
  }
  parts.push(letters.slice(reached).join(""));
  return <>{parts}</>;
}
