import type { Items } from "@spindrift/client";
import { liveHref } from "../../state/address";
import { useAnswer } from "../../ui/asking";
import { counted, dayOf, whole } from "../../ui/format";
import { Awaited, Note, Row, Section } from "../../ui/layout";
import { Link, Told } from "../../ui/links";

function Standing({ title, unit, holder: best, before }: Items["records"]) {
  return (
    <Section title={title} aside={`day ${dayOf(best.tick)}`}>
      <p class="feat">
        <span class="headline">
          <Link kind={best.holder.kind} to={best.holder} />
        </span>
        <span>
          <b>{whole(best.value)}</b> {unit}
        </span>
      </p>
      <p class="note">
        <Told prose={best.text} />{" "}
        {best.event !== null && (
          <a class="action" href={liveHref({ page: "event", event: best.event })}>
            See the event
          </a>
        )}
      </p>
      {before.length > 0 && (
        <details>
          <summary>{counted(before.length, "earlier holder")}</summary>
          <ul class="rows">
            {before.map(({ holder, value, tick }, index) => (
              <Row key={index} aside={`${whole(value)} ${unit}`}>
                <Link kind={holder.kind} to={holder} /> <span class="day">day {dayOf(tick)}</span>
              </Row>
            ))}
          </ul>
        </details>
      )}
    </Section>
  );
}

export function Records() {
  const { reply, error } = useAnswer("records", {}, { live: true });
  if (!reply) return <Awaited error={error} />;
  if (reply.items.length === 0) return <Note>No record has been set yet.</Note>;
  return (
    <div class="columns records">
      {reply.items.map((record) => (
        <Standing key={record.kind} {...record} />
      ))}
    </div>
  );
}
