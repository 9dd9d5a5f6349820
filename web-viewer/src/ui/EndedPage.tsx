import type { Ended, SubjectKind } from "@spindrift/client";
import type { ComponentChildren } from "preact";
import { dayOf } from "./format";
import { Section, Tag } from "./layout";
import { Told } from "./links";
import { Logbook } from "./Logbook";

interface Props {
  kind: SubjectKind;
  of: Ended;
  byline: string;
  actions: ComponentChildren;
  children?: ComponentChildren;
}

/** Of a subject that only the chronicle remembers. */
export function EndedPage({ kind, of: { id, name, end }, byline, actions, children }: Props) {
  return (
    <>
      <h2>{name}</h2>
      <p class="byline">
        <span>{byline}</span>
        {actions}
      </p>
      <p class="standfirst">
        <Tag tone="plain">Ended on day {dayOf(end.tick)}</Tag> <Told prose={end} />
      </p>
      <Section title="Its log">
        <Logbook kind={kind} id={id} />
      </Section>
      {children}
    </>
  );
}
