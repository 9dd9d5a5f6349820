// Episodes, as the pages of people and events list them.
import type { EpisodeKind, EpisodeRow, Life } from "@spindrift/client";
import { spell, titled, whole } from "./format";
import { Figures, Row, Section } from "./layout";
import { Link } from "./links";

export const episodeKinds: Record<EpisodeKind, string> = {
  famine: "A famine",
  plague: "A plague",
  career: "A pirate’s career",
  haven: "A pirate haven",
  reign: "A reign",
  revolution: "A revolution",
  war: "A war",
  storm: "A storm’s wrecks",
};

export function PartOf({ episodes }: { episodes: EpisodeRow[] }) {
  if (episodes.length === 0) return null;
  return (
    <Section title="Part of">
      <ul class="rows">
        {episodes.map((one) => (
          <Row key={one.id} aside={<span class="day">{spell(one.began_tick, one.ended_tick)}</span>}>
            <Link kind="episode" to={one} />
            <small>{one.so_far}</small>
          </Row>
        ))}
      </ul>
    </Section>
  );
}

/** What a life or an episode comes to. */
export function Toll({ of }: { of: Life["figures"] }) {
  if (of.length === 0) return null;
  return (
    <div class="toll">
      <Figures of={of.map(({ label, value }) => [titled(label), whole(value)])} />
    </div>
  );
}
