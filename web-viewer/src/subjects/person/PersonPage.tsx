import type { Life } from "@spindrift/client";
import { PartOf, Toll } from "../../ui/episodes";
import { spell } from "../../ui/format";
import { Row, Section, Tag } from "../../ui/layout";
import { Link, Told } from "../../ui/links";
import { Gallery } from "../../ui/people";
import { Portrait } from "../../ui/Portrait";
import type { Additions } from "../kind";

function Post({ title, post }: Pick<Life, "title" | "post">) {
  return (
    <>
      {title} of {post.kind === "ship" && "the "}
      <Link kind={post.kind} to={post} />
    </>
  );
}

/** `sections` are the deeds. */
export function PersonPage({ reply: life, actions, sections }: Additions & { reply: Life }) {
  return (
    <>
      <div class="profile">
        <Portrait person={life} />
        <div>
          <h2>{life.name}</h2>
          <p class="colours">
            <Post {...life} />
          </p>
          <p class="standfirst brief">
            <Tag tone={life.serving ? "good" : "plain"}>{life.serving ? "In office" : "Out of office"}</Tag>
          </p>
        </div>
      </div>
      {actions}
      <p class="narrative">
        <Told prose={life.life} />
      </p>
      <Toll of={life.figures} />
      <Section title="Offices and ships">
        <ul class="rows">
          {life.offices.map((term, index) => (
            <Row key={index} aside={<span class="day">{spell(term.from_tick, term.to_tick)}</span>}>
              <Post {...term} />
            </Row>
          ))}
        </ul>
      </Section>
      {life.enemies.length > 0 && (
        <Section title="Enemies">
          <Gallery
            of={life.enemies}
            say={({ why }) => (
              <small>
                <Told prose={why} />
              </small>
            )}
          />
        </Section>
      )}
      {life.end && (
        <Section title="The end">
          <p>
            <Told prose={life.end} />
          </p>
        </Section>
      )}
      <PartOf episodes={life.episodes} />
      {life.deeds.length > 0 && <Section title="Deeds">{sections}</Section>}
    </>
  );
}
