// An admin's form for the set_voyage intent. The server alone judges an order, and its refusal is shown.
import type { Good, Mention, Ship } from "@spindrift/client";
import { useId, useState } from "preact/hooks";
import { api } from "../../state/api";
import { request } from "../../state/session";
import { messageOf, useAnswer } from "../../ui/asking";
import { titled } from "../../ui/format";
import { Awaited, Note } from "../../ui/layout";

interface Draft {
  port: string;
  side: "call" | "sell" | "buy";
  good: string;
  quantity: string;
}

const blank: Draft = { port: "", side: "call", good: "food", quantity: "20" };

async function stopFrom({ port: name, side, good, quantity }: Draft) {
  const { items } = await api("search", { q: name, limit: 10 });
  const port = items.find(
    (match) => match.kind === "port" && match.name.toLowerCase() === name.trim().toLowerCase(),
  );
  if (!port) throw new Error(`No port is called “${name.trim()}”.`);
  return {
    port: port.id,
    ...(side !== "call" && { [side]: [{ good: good as Good, quantity: Number(quantity) }] }),
  };
}

interface Editing {
  number: number;
  draft: Draft;
  goods: string[];
  known: Mention[];
  change: (draft: Draft) => void;
}

function StopFields({ number, draft, goods, known, change }: Editing) {
  const list = useId();
  const found = useAnswer(
    draft.port.trim() ? "search" : null,
    { q: draft.port, limit: 20 },
    { delayMs: 150, linger: true },
  );
  const bound = (field: keyof Draft) => ({
    value: draft[field],
    onInput: (event: { currentTarget: { value: string } }) =>
      change({ ...draft, [field]: event.currentTarget.value }),
  });
  return (
    <fieldset>
      <legend>Stop {number}</legend>
      <input
        aria-label="Port"
        placeholder="A port’s name"
        list={list}
        required
        maxLength={100}
        autocomplete="off"
        {...bound("port")}
      />
      <datalist id={list}>
        {(found.reply?.items.filter(({ kind }) => kind === "port") ?? known).map(({ id, name }) => (
          <option key={id} value={name} />
        ))}
      </datalist>
      <select aria-label="Business" {...bound("side")}>
        <option value="call">Just call</option>
        <option value="sell">Sell</option>
        <option value="buy">Buy</option>
      </select>
      {draft.side !== "call" && (
        <>
          <input aria-label="Quantity" type="number" min="1" required {...bound("quantity")} />
          <select aria-label="Good" {...bound("good")}>
            {goods.map((good) => (
              <option key={good} value={good}>
                {titled(good)}
              </option>
            ))}
          </select>
        </>
      )}
    </fieldset>
  );
}

export function Orders({ ship }: { ship: Ship }) {
  const [drafts, setDrafts] = useState([blank]);
  const [outcome, setOutcome] = useState<{ sent?: true; error?: string }>({});
  const home = ship.home === null ? null : (`ports/${ship.home}` as const);
  const market = useAnswer(home).reply?.market ?? [];
  const known = useAnswer(home && (`${home}/beliefs` as const)).reply?.reports ?? [];
  const goods = market.map(({ good }) => good).filter((good) => good !== "ships");

  function submit(event: Event): void {
    event.preventDefault();
    setOutcome({});
    Promise.all(drafts.map(stopFrom))
      .then((stops) => request("intent", { intent: { kind: "set_voyage", ship: ship.id, stops } }))
      .then(
        () => setOutcome({ sent: true }),
        (error: unknown) => setOutcome({ error: messageOf(error) }),
      );
  }

  const ready = ship.state === "idle" && ship.moored_at === ship.home;
  return (
    <form class="orders" aria-label="Set a voyage" onSubmit={submit}>
      <Note>
        {ready
          ? "She is lying at home. Pause the sea, or she may sail before you have done."
          : "She takes orders only while she lies idle at home."}
      </Note>
      {drafts.map((draft, index) => (
        <StopFields
          key={index}
          number={index + 1}
          {...{ draft, goods, known }}
          change={(changed) => setDrafts(drafts.map((old) => (old === draft ? changed : old)))}
        />
      ))}
      <div class="buttons">
        <button type="button" onClick={() => setDrafts([...drafts, { ...blank }])}>
          Add a stop
        </button>
        {drafts.length > 1 && (
          <button type="button" onClick={() => setDrafts(drafts.slice(0, -1))}>
            Drop the last
          </button>
        )}
        <button type="submit" disabled={!ready}>
          Send her
        </button>
      </div>
      {outcome.error && <Awaited error={outcome.error} />}
      <p role="status">{outcome.sent && "She has her orders."}</p>
    </form>
  );
}
