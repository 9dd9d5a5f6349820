// The front page for a span of days. It holds still while it is read.
import type { Gazette as Edition } from "@spindrift/client";
import { useEffect } from "preact/hooks";
import { liveHref } from "../../state/address";
import { billing } from "../../state/bulletins";
import { sideKey, ticksPerDay } from "../../state/live";
import { flyTo, hrefOf } from "../../state/selection";
import { toId } from "../../state/subjects";
import { drilling } from "../../state/worlds";
import { useAnswer } from "../../ui/asking";
import { dayOf, price, signed, titled, whole } from "../../ui/format";
import { Awaited, Note, Row, Section } from "../../ui/layout";
import { Link, Told } from "../../ui/links";
import { Changes } from "./Changes";
import { followed, stopFollowing } from "./following";
import "./gazette.css";
import { firstDay, lastDay, Span } from "./Span";
import { leftOn, markRead } from "./visits";

type Story = Edition["stories"][number];

function sourceOf({ episode, event, about }: Story): string | undefined {
  if (episode !== null) return hrefOf({ kind: "episode", id: episode });
  if (event !== null) return liveHref({ page: "event", event });
  return about ? hrefOf(about) : undefined;
}

/** `number` is its pin's on the map. */
function Article({ story, number }: { story: Story; number?: number }) {
  const { headline, body, about, tick, x, y } = story;
  const source = sourceOf(story);
  return (
    <article aria-label={headline}>
      {about && (
        <small>
          <Link kind={about.kind} to={about} />
        </small>
      )}
      <h3>{headline}</h3>
      <p class="narrative">
        <Told prose={body} />
      </p>
      <p class="dateline">
        {number && (
          <span class="pin" title="Its place on the map">
            {number}
          </span>
        )}
        <span class="day">Day {dayOf(tick)}</span>
        {source && (
          <a class="action" href={source}>
            Read on
          </a>
        )}
        <button type="button" class="action" onClick={() => flyTo(x, y)}>
          Fly there
        </button>
      </p>
    </article>
  );
}

function Briefs({ title, all }: { title: string; all: Edition["records"] }) {
  if (all.length === 0) return null;
  return (
    <Section title={title}>
      <ul class="rows">
        {all.map((prose, index) => (
          <li key={index}>
            <span>
              <Told prose={prose} />
            </span>
          </li>
        ))}
      </ul>
    </Section>
  );
}

function Markets({ summary, from_day: first, to_day: last, prices }: NonNullable<Edition["markets"]>) {
  return (
    <Section title="The markets" aside={`in gold, day ${whole(first)} to day ${whole(last)}`}>
      <p>
        <Told prose={summary} />
      </p>
      <ul class="rows prices" aria-label="Prices">
        {prices.map(({ good, from, to }) => (
          <Row
            key={good}
            aside={<span class="share">{from > 0 && `${signed(100 * (to / from - 1))}%`}</span>}
          >
            {titled(good)}{" "}
            <span class="day">
              {price(from)} to {price(to)}
            </span>
          </Row>
        ))}
      </ul>
    </Section>
  );
}

function Following() {
  return (
    <Section title="You follow">
      {followed.value.length === 0 && (
        <Note>
          Nobody yet. Choose “Add to gazette” on the page of a port, ship, person or realm, and its news comes
          first.
        </Note>
      )}
      <ul class="following">
        {followed.value.map((one) => (
          <li key={`${one.kind} ${one.id}`}>
            <Link kind={one.kind} to={one} />
            <button
              type="button"
              class="action"
              aria-label={`Drop ${one.name} from those you follow`}
              onClick={() => stopFollowing(one)}
            >
              ×
            </button>
          </li>
        ))}
      </ul>
    </Section>
  );
}

function FrontPage({ gazette }: { gazette: Edition }) {
  const { lead, stories, markets } = gazette;
  const numbered = lead ? [lead, ...stories] : stories;
  const article = (story: Story, index: number) => (
    <Article key={index} story={story} number={numbered.indexOf(story) + 1 || undefined} />
  );
  return (
    <>
      <header class="masthead">
        <p class="name">The {billing.value?.name.replace(/^the /i, "") || "Spindrift"} Gazette</p>
        <p class="edition">
          <b>{gazette.title}.</b> <Told prose={gazette.summary} />
        </p>
      </header>
      {gazette.followed.length > 0 && (
        <Section title="Of those you follow">
          <div class="followed">{gazette.followed.map(article)}</div>
        </Section>
      )}
      <div class="front">
        <div>
          {lead && <div class="lead">{article(lead, 0)}</div>}
          <div class="stories-across">{stories.map(article)}</div>
          <Briefs title="Records broken" all={gazette.records} />
        </div>
        <div>
          <Changes gazette={gazette} stories={numbered} />
          <Briefs title="Who rose" all={gazette.rose.map(({ text }) => text)} />
          <Briefs title="Who fell" all={gazette.fell.map(({ text }) => text)} />
        </div>
      </div>
      {markets && <Markets {...markets} />}
    </>
  );
}

function Newsstand() {
  const [from, to] = [toId(firstDay.value), toId(lastDay.value)];
  const { reply: gazette, error } = useAnswer(
    "gazette",
    {
      from_tick: from === null ? null : from * ticksPerDay,
      to_tick: to === null ? null : to * ticksPerDay,
      follow: drilling.value ? null : followed.value.map(({ kind, id }) => `${kind}:${id}`).join(),
    },
    { linger: true },
  );
  const catchingUp = !!gazette && from !== null && from === leftOn.value;
  useEffect(() => void (catchingUp && markRead()), [catchingUp]);
  const dayAt = (tick: number) => Math.floor(tick / ticksPerDay);
  return (
    <div class="panel gazette">
      <Span from={dayAt(gazette?.from_tick ?? 0)} to={dayAt(gazette?.to_tick ?? 0)} open={to === null} />
      {gazette ? <FrontPage gazette={gazette} /> : <Awaited error={error} />}
      <Following />
    </div>
  );
}

/** An edition lingers until the next comes, but not into a rewind, where it would tell of what is yet to be. */
export const Gazette = () => <Newsstand key={sideKey.value} />;
