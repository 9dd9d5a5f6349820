// What the host tells everyone, and where else the sea can be followed.
import { Awaited, Note, Section } from "../../ui/layout";
import { dayOf } from "../../ui/format";
import { act, order, useStaffAnswer } from "./asking";
import { Field, type Filled, Form } from "./forms";

const describe = (field: Filled) =>
  act("about", { name: field("name"), description: field("description") }).then(() => "Saved.");
const tell = (field: Filled) => order({ kind: "announce", text: field("text") }).then(() => "Announced.");

function Reach() {
  const origins = useStaffAnswer("upkeep").reply?.embed_origins;
  const here = (path: string) => new URL(path, location.href).href;
  return (
    <Section title="Elsewhere">
      <p>
        The great events are in an Atom feed:{" "}
        <a href={here("api/v1/feed.atom")}>{here("api/v1/feed.atom")}</a>
      </p>
      <p>
        To show the chart in another page:{" "}
        <code>{`<iframe src="${here("embed")}" width="800" height="500" title="The sea"></iframe>`}</code>
      </p>
      {origins && (
        <Note>
          {origins.length
            ? `These sites may: ${origins.join(", ")}.`
            : "No site may yet. Start the server with --embed-origin."}
        </Note>
      )}
    </Section>
  );
}

export function Sea() {
  const { reply: about, error } = useStaffAnswer("about");
  if (!about) return <Awaited error={error} />;
  return (
    <>
      <Section title="Name and description">
        <Form button="Save" send={describe}>
          <Field label="The sea’s name" name="name" maxLength={60} defaultValue={about.name} />
          <Field
            label="Its description"
            name="description"
            maxLength={500}
            defaultValue={about.description}
          />
        </Form>
      </Section>
      <Section title="Announcements">
        <Form button="Announce" send={tell}>
          <Field label="What everyone is to be told" name="text" maxLength={1000} required />
        </Form>
        <ul class="records">
          {[...about.announcements].reverse().map(({ seq, tick, text }) => (
            <li key={seq}>
              <span class="grows">{text}</span> <span class="day">Day {dayOf(tick)}</span>
            </li>
          ))}
        </ul>
      </Section>
      <Reach />
    </>
  );
}
