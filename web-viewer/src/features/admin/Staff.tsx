// The named admins and moderators, and the record of what they have done.
import { Held } from "../../ui/Held";
import { ListFoot, Note, Section } from "../../ui/layout";
import { act, useStaffPages } from "./asking";
import { Action, Field, type Filled, Form, linkTo, Secret } from "./forms";

async function appoint(field: Filled) {
  const { name, token } = await act("staff", { name: field("name"), rank: field("rank") });
  return <Secret what={`link that signs ${name} in`} text={linkTo(`admin=${token}`)} />;
}

export function Staff() {
  const pages = useStaffPages("staff");
  return (
    <Section title="Staff">
      <Note>An admin may do all that you may. A moderator manages players, invitations and bans.</Note>
      <Form button="Appoint" send={appoint}>
        <Field label="Name" name="name" maxLength={32} required />
        <label class="short">
          Rank
          <select name="rank">
            <option value="moderator">Moderator</option>
            <option value="admin">Admin</option>
          </select>
        </label>
      </Form>
      <ul class="records">
        {pages.items?.map(({ id, name, rank }) => (
          <li key={id}>
            <span class="grows">
              {name} <small>{rank}</small>
            </span>
            <Action
              of={name}
              question={`Revoke the token of ${name}?`}
              deed={() => act(`staff/${id}/revoke`)}
            >
              Revoke
            </Action>
          </li>
        ))}
      </ul>
      <ListFoot pages={pages} empty="Nobody has been appointed." more="More staff" />
    </Section>
  );
}

export function Audit() {
  const pages = useStaffPages("audit", 50);
  return (
    <Section title="Audit">
      <Held pages={pages} />
      <ul class="records">
        {pages.items?.map(({ seq, time, name, actor, address, deed }) => (
          <li key={seq}>
            <span class="grows">
              <b>{name}</b> {deed}
              <small>
                {new Date(time).toLocaleString()}, as {actor}, from {address}
              </small>
            </span>
          </li>
        ))}
      </ul>
      <ListFoot pages={pages} empty="The staff have done nothing yet." more="Earlier deeds" />
    </Section>
  );
}
