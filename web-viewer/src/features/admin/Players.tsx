// Who has signed on, and what the staff can do about each.
import { useSignal } from "@preact/signals";
import type { PlayerRow } from "@spindrift/client";
import { isAdmin } from "../../state/session";
import { useAnswer, useAttempt } from "../../ui/asking";
import { whole } from "../../ui/format";
import { Awaited, Note, Section } from "../../ui/layout";
import { PlayerLink } from "../../ui/links";
import { Post } from "../../ui/offices";
import { BanForm } from "./Admission";
import { act, order, useStaffAnswer } from "./asking";
import { Action, Field, Form, Secret } from "./forms";

const redacting = (name: string) =>
  `Take the name ${name} out of the sea and all its history? This cannot be undone.`;

function Enthronement({ id, name }: Pick<PlayerRow, "id" | "name">) {
  const realms = useAnswer("realms", { side: "", sort: "name", limit: 1000 }).reply?.items ?? [];
  async function grant(realm: number): Promise<string> {
    const seat = `the throne of ${realms.find(({ id }) => id === realm)?.name}`;
    if (!confirm(`Give ${name} ${seat}, in place of its ruler?`)) return "";
    await order({ kind: "grant_throne", id, realm });
    return `${name} was given ${seat}.`;
  }
  if (realms.length === 0) return null;
  return (
    <Form button="Grant its throne" send={(field) => grant(Number(field("realm")))}>
      <label>
        Realm to rule
        <select name="realm" required>
          <option value="">Choose…</option>
          {realms.map((realm) => (
            <option key={realm.id} value={realm.id}>
              {realm.name}
            </option>
          ))}
        </select>
      </label>
    </Form>
  );
}

function Management({ id, name }: PlayerRow) {
  const token = useSignal("");
  const { reply: seen } = useStaffAnswer(`players/${id}/address`);
  return (
    <div class="management" role="group" aria-label={`Managing ${name}`}>
      <Form
        button="Rename"
        send={(field) => order({ kind: "rename_player", id, name: field("name") }).then(() => "Renamed.")}
      >
        <Field label="New name" name="name" required />
      </Form>
      {isAdmin.value && <Enthronement id={id} name={name} />}
      {seen && <BanForm key={name} name={name} address={seen.address ?? ""} />}
      <p class="buttons">
        <Action
          question={`Give ${name} a new token? The old one will stop working.`}
          deed={async () => (token.value = (await act(`players/${id}/token`)).token)}
        >
          Give a new token
        </Action>
        <Action question={redacting(name)} deed={() => order({ kind: "redact_name", name })}>
          Redact the name
        </Action>
      </p>
      {token.value && <Secret what="new token" text={token.value} />}
    </div>
  );
}

function Limits({ open, most }: { open: boolean; most: number }) {
  const { problem, attempt } = useAttempt();
  async function limitTo(most_players: number): Promise<void> {
    if (!Number.isInteger(most_players) || most_players < 0)
      throw new Error("Give a whole number of players, 0 or more.");
    await order({ kind: "set_sign_on", most_players });
  }
  return (
    <div class="fields">
      <Field
        label="The most who may sign on"
        key={most}
        type="number"
        min={0}
        defaultValue={most}
        onChange={({ currentTarget }) => attempt(() => limitTo(currentTarget.valueAsNumber))}
      />
      <Action deed={() => order({ kind: "set_sign_on", open: !open })}>
        {open ? "Close sign-on" : "Open sign-on"}
      </Action>
      {problem && <Awaited error={problem} />}
    </div>
  );
}

async function redact(name: string): Promise<string> {
  if (!confirm(redacting(name))) return "";
  await order({ kind: "redact_name", name });
  return "That name is now withheld wherever it stood.";
}

export function Players() {
  const { reply: muster, error } = useAnswer("players", { side: "", limit: 1000 }, { live: true });
  const managed = useSignal<number | null>(null);
  const sought = useSignal("");
  if (!muster) return <Awaited error={error} />;
  const { items, count, open, most_players } = muster;
  const shown = items.filter(
    ({ id, name }) => id === managed.value || name.toLowerCase().includes(sought.value),
  );
  return (
    <>
      <Section title="Players" aside={`${count} signed on`}>
        <Limits open={open} most={most_players} />
        {count > 10 && (
          <div class="fields">
            <Field
              label="Find a player"
              type="search"
              onInput={({ currentTarget }) => (sought.value = currentTarget.value.trim().toLowerCase())}
            />
          </div>
        )}
        <ul class="records">
          {shown.map((player) => (
            <li key={player.id}>
              <span class="grows">
                <PlayerLink to={player} />
                {player.office && (
                  <small>
                    <Post of={player.office} />
                  </small>
                )}
              </span>
              <button
                type="button"
                aria-label={`Manage ${player.name}`}
                aria-expanded={managed.value === player.id}
                onClick={({ detail }) =>
                  detail < 2 && (managed.value = managed.value === player.id ? null : player.id)
                }
              >
                Manage
              </button>
              <Action
                of={player.name}
                question={`Remove ${player.name}, with ship and purse?`}
                deed={() => order({ kind: "remove_player", id: player.id })}
              >
                Remove
              </Action>
              {managed.value === player.id && <Management {...player} />}
            </li>
          ))}
        </ul>
        {count > items.length && <Note>These are the first {whole(items.length)}.</Note>}
      </Section>
      <Section title="A name from the past">
        <Note>For a player who has been removed or renamed.</Note>
        <Form button="Redact" send={(field) => redact(field("name"))}>
          <Field label="The name, exactly as it is shown" name="name" required />
        </Form>
      </Section>
    </>
  );
}
