// Who may come in: invitations and bans.
import { counted } from "../../ui/format";
import { ListFoot, Note, Section } from "../../ui/layout";
import { act, useStaffPages } from "./asking";
import { Action, Field, type Filled, Form, linkTo, Secret } from "./forms";

async function invite(field: Filled) {
  const { code } = await act("invitations", { note: field("note"), uses: Number(field("uses")) });
  return <Secret what="invitation’s link" text={linkTo(`invitation=${code}`)} />;
}

export function Invitations() {
  const pages = useStaffPages("invitations");
  return (
    <Section title="Invitations">
      <Note>An invitation admits players while sign-on is closed, up to the most who may sign on.</Note>
      <Form button="Make an invitation" send={invite}>
        <Field label="Whom it is for" name="note" maxLength={200} />
        <Field
          label="Players it admits"
          name="uses"
          type="number"
          min={1}
          max={1000}
          defaultValue={1}
          required
        />
      </Form>
      <ul class="records">
        {pages.items?.map(({ id, note, uses_left }) => (
          <li key={id}>
            <span class="grows">
              {note || `Invitation ${id}`} <small>{counted(uses_left, "use")} left</small>
            </span>
            <Action of={note || `invitation ${id}`} deed={() => act(`invitations/${id}/revoke`)}>
              Withdraw
            </Action>
          </li>
        ))}
      </ul>
      <ListFoot pages={pages} empty="No invitation is open." more="More invitations" />
    </Section>
  );
}

async function ban(field: Filled): Promise<string> {
  const { name, address } = await act("bans", {
    name: field("name"),
    address: field("address"),
    reason: field("reason"),
  });
  return `Banned ${[name, address].filter(Boolean).join(" and ")}.`;
}

export function BanForm({ name = "", address = "" }) {
  return (
    <Form button="Ban" send={ban}>
      <Field label="Name to ban" name="name" defaultValue={name} />
      <Field label="Address or network to ban" name="address" defaultValue={address} />
      <Field label="Reason" name="reason" maxLength={200} />
    </Form>
  );
}

export function Bans() {
  const pages = useStaffPages("bans");
  return (
    <Section title="Bans">
      <Note>
        A banned name or address may watch, but not sign on, give orders or rewind. Give either, or both.
      </Note>
      <BanForm />
      <ul class="records">
        {pages.items?.map(({ id, name, address, reason }) => (
          <li key={id}>
            <span class="grows">
              {[name, address].filter(Boolean).join(", ")} <small>{reason}</small>
            </span>
            <Action of={`the ban on ${name ?? address}`} deed={() => act(`bans/${id}/revoke`)}>
              Lift
            </Action>
          </li>
        ))}
      </ul>
      <ListFoot pages={pages} empty="Nobody is banned." more="More bans" />
    </Section>
  );
}
