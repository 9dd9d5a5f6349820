// The operator's view of the players.
import { post } from "../../state/api";
import { adminToken } from "../../state/keyring";
import type { Intent } from "../../stream/api";
import { beat, useAnswer, useAttempt } from "../../ui/asking";
import { whole } from "../../ui/format";
import { Awaited, Note, Section } from "../../ui/layout";

/** Always of the live sea, even from a rewind or a drill. */
export function Players() {
  const { reply: muster, error } = useAnswer("players", { side: "", limit: 1000 }, { live: true });
  // Leaving the field for a button gives two orders at once.
  const limiting = useAttempt();
  const { problem, attempt } = useAttempt();
  const send = (intent: Intent) => post("intents", intent, adminToken.value).then(() => beat.value++);

  async function limitTo(most: number): Promise<void> {
    if (!Number.isInteger(most) || most < 0) throw new Error("Give a whole number of players, 0 or more.");
    await send({ kind: "set_sign_on", most_players: most });
  }

  if (!muster) return <Awaited error={error} />;
  const { items, count, open, most_players } = muster;
  return (
    <div class="register panel">
      <Section title="Players" aside={`${count} signed on`}>
        <button type="button" onClick={() => attempt(() => send({ kind: "set_sign_on", open: !open }))}>
          {open ? "Close sign-on" : "Open sign-on"}
        </button>
        <label>
          The most who may sign on
          <input
            key={most_players}
            type="number"
            min={0}
            defaultValue={most_players}
            onChange={({ currentTarget }) => limiting.attempt(() => limitTo(currentTarget.valueAsNumber))}
          />
        </label>
        {limiting.problem && <Awaited error={limiting.problem} />}
        {problem && <Awaited error={problem} />}
        <ul class="listed">
          {items.map(({ id, name }) => (
            <li key={id}>
              {name}
              <button
                type="button"
                aria-label={`Remove ${name}`}
                onClick={() =>
                  confirm(`Remove ${name}, with ship and purse?`) &&
                  attempt(() => send({ kind: "remove_player", id }))
                }
              >
                Remove
              </button>
            </li>
          ))}
        </ul>
        {count > items.length && <Note>These are the first {whole(items.length)}.</Note>}
      </Section>
    </div>
  );
}
