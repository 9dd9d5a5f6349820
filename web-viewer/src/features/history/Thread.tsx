// One event, between what led to it and what came of it.
import { parameterOf } from "../../state/selection";
import { toId } from "../../state/subjects";
import { useAnswer } from "../../ui/asking";
import { PartOf } from "../../ui/episodes";
import { Awaited, Note, Section } from "../../ui/layout";
import { Entries } from "./Entries";

const named = parameterOf("event", "event");

export function Thread() {
  const seq = toId(named.value);
  const { reply: thread, error } = useAnswer(seq === null ? null : `events/${seq}`, {}, { live: true });
  if (!thread) return <Awaited error={seq === null ? "This link names no event." : error} />;
  const { event, causes, consequences, episodes } = thread;
  return (
    <div class="panel thread">
      <Section title="What led to it">
        {causes.length === 0 && <Note>The chronicle names no earlier event as its cause.</Note>}
        <Entries entries={[...causes].reverse()} label="Causes" />
      </Section>
      <div class="itself">
        <Entries entries={[event]} label="The event" />
      </div>
      <Section title="What came of it">
        {consequences.length === 0 && <Note>No later event names it as its cause.</Note>}
        <Entries entries={consequences} label="Consequences" />
      </Section>
      <PartOf episodes={episodes} />
    </div>
  );
}
