// What the mate is to do while she is away.
import type { Helm, StandingOrders as Orders } from "@spindrift/client";
import { useState } from "preact/hooks";
import { Amount, Slider, Tick, useAmount } from "../../ui/fields";
import { OrderButton } from "../../ui/OrderButton";
import { OrderForm, OrderGroup } from "../../ui/OrderForm";

/** How an intent says "never" or "nothing", since a field left out stays as it is. */
const none = -1;

export function StandingOrders({ helm: { player, port, refusals } }: { helm: Helm }) {
  const standing = player.standing_orders;
  const [changes, setChanges] = useState<Partial<Pick<Orders, "boldness" | "make_good" | "keep_prizes">>>({});
  const [kept, span] = [useAmount(standing.bank_above), useAmount(standing.lay_up_days)];
  const { boldness, make_good, keep_prizes } = { ...standing, ...changes };
  const change = (more: typeof changes) => setChanges({ ...changes, ...more });
  // What she has not touched is left out, so that it goes on following the sea's rules.
  const ifChanged = (typed: number | undefined, was: number | null) =>
    (typed ?? null) === was ? undefined : (typed ?? none);
  return (
    <>
      <OrderGroup
        title="Laying up"
        note={`Laid up in port, she earns nothing and nothing befalls her.${port || refusals.lay_up ? "" : " The mate will make for the nearest."}`}
      >
        <OrderButton intent={{ kind: "lay_up" }}>Lay her up</OrderButton>
      </OrderGroup>
      <OrderForm
        title="Standing orders"
        note="Unless she is laid up, the mate trades by these while you are away."
        button="Leave these orders"
        intent={{
          kind: "set_standing_orders",
          ...changes,
          bank_above: ifChanged(kept.value, standing.bank_above),
          lay_up_days: ifChanged(span.value, standing.lay_up_days),
        }}
        told="The mate has your orders."
        onObeyed={() => [setChanges({}), kept.reset(), span.reset()]}
      >
        <Slider label="Boldness" value={boldness} set={(boldness) => change({ boldness })} />
        <Amount label="Bank all gold over" of={kept} blank="Bank nothing" />
        <Amount label="Lay up after, in days" of={span} blank="Never" />
        <Tick
          label="Trade on longer to make good a loss"
          value={make_good}
          set={(make_good) => change({ make_good })}
        />
        <Tick
          label="Keep ships that I beat for my fleet"
          value={keep_prizes}
          set={(keep_prizes) => change({ keep_prizes })}
        />
      </OrderForm>
    </>
  );
}
