// The operator's view of the players.
import { useSignal } from "@preact/signals";
import { useEffect } from "preact/hooks";
import { Section } from "../panels/parts/layout";
import { announce } from "../state/notice";
import { request } from "../state/session";
import type { Intent, Player } from "./views";

interface Muster {
  items: Player[];
  count: number;
  open: boolean;
  most_players: number;
}

export function Register() {
  const muster = useSignal<Muster | null>(null);

  async function send(intent?: Intent) {
    try {
      if (intent) await request({ type: "intent", intent });
      muster.value = (await request({ type: "players", limit: 1000 })) as unknown as Muster;
    } catch (error) {
      announce((error as Error).message);
    }
  }
  useEffect(() => void send(), []);

  if (!muster.value) return null;
  const { items, count, open, most_players } = muster.value;
  return (
    <div class="register panel">
      <Section title="Players" aside={`${count} signed on`}>
        <button type="button" onClick={() => void send({ kind: "set_sign_on", open: !open })}>
          {open ? "Close sign-on" : "Open sign-on"}
        </button>
        <label>
          The most who may sign on
          <input
            type="number"
            min={0}
            value={most_players}
            onChange={({ currentTarget: { value } }) =>
              value && void send({ kind: "set_sign_on", most_players: Number(value) })
            }
          />
        </label>
        <ul class="listed">
          {items.map(({ id, name }) => (
            <li key={id}>
              {name}
              <button
                type="button"
                aria-label={`Remove ${name}`}
                onClick={() =>
                  confirm(`Remove ${name}, with ship and purse?`) && void send({ kind: "remove_player", id })
                }
              >
                Remove
              </button>
            </li>
          ))}
        </ul>
      </Section>
    </div>
  );
}
