import type { Episode } from "@spindrift/client";
import { episodeKinds, Toll } from "../../ui/episodes";
import { counted, dayOf, spell, whole } from "../../ui/format";
import { Section, Tag } from "../../ui/layout";
import { Link, Links, Told } from "../../ui/links";
import { Gallery } from "../../ui/people";
import type { Additions } from "../kind";

const mostPorts = 24;

function Passage({ title, told }: { title: string; told: Episode["end"] }) {
  if (!told) return null;
  return (
    <Section title={title}>
      <p>
        <Told prose={told} />
      </p>
    </Section>
  );
}

/** `sections` are its course. */
export function EpisodePage({ reply: episode, actions, sections }: Additions & { reply: Episode }) {
  const { subject, course, events, ports, people, ended_tick: ended } = episode;
  return (
    <>
      <h2>{episode.name}</h2>
      <p class="byline">
        <span>
          {episodeKinds[episode.kind]}, {spell(episode.began_tick, ended)}
        </span>
        {actions}
      </p>
      <p class="standfirst brief">
        {ended === null ? (
          <Tag tone="warn">Running</Tag>
        ) : (
          <Tag tone="plain">Ended on day {dayOf(ended)}</Tag>
        )}{" "}
        {subject && (
          <>
            See also {subject.kind === "war" && "the "}
            <Link kind={subject.kind} to={subject} />.
          </>
        )}
      </p>
      <p class="narrative">
        <Told prose={episode.summary} />
      </p>
      <Toll of={episode.toll} />
      <Passage title="What led to it" told={episode.cause} />
      <Passage title="How it began" told={episode.beginning} />
      <Passage title="How it ended" told={episode.end} />
      {people.length > 0 && (
        <Section title="Who had a part">
          <Gallery of={people} say={({ detail }) => <small>{detail}</small>} />
        </Section>
      )}
      {ports.length > 0 && (
        <Section title="Where" aside={counted(ports.length, "port")}>
          <p>
            <Links kind="port" to={ports.slice(0, mostPorts)} />
            {ports.length > mostPorts && ` and ${whole(ports.length - mostPorts)} more`}
          </p>
        </Section>
      )}
      <Section
        title="Its course"
        aside={
          course.length < events ? `${course.length} of ${whole(events)} events` : counted(events, "event")
        }
      >
        {sections}
      </Section>
    </>
  );
}
