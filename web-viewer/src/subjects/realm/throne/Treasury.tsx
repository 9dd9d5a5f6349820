import type { Budget } from "@spindrift/client";
import { useEffect, useState } from "preact/hooks";
import { Amount, Choice, Slider, useAmount, useChoice, worded } from "../../../ui/fields";
import { spaced, titled, whole } from "../../../ui/format";
import { OrderButton } from "../../../ui/OrderButton";
import { OrderForm, OrderGroup } from "../../../ui/OrderForm";
import { goodsOf, type Ruling } from "./options";

const strata = worded<keyof Budget["taxes"]>({ poor: "The poor", middle: "The middling", rich: "The rich" });

/** Her unsent changes. They go when what stands changes, by her order, her council's or another tab's. */
function useChanges<Changes>(standing: unknown, none: Changes) {
  const [changes, set] = useState(none);
  useEffect(() => set(none), [JSON.stringify(standing)]);
  return [changes, set] as const;
}

function Taxes({ realm: { id, budget } }: Ruling) {
  const [taxes, setTaxes] = useChanges<Partial<Budget["taxes"]>>(budget.taxes, {});
  const [tariff, setTariff] = useChanges<number | undefined>(budget.tariff, undefined);
  return (
    <OrderForm
      title="Taxes"
      button="Set the taxes"
      intent={{ kind: "set_budget", realm: id, taxes, tariff }}
      told="The taxes are set. Each port will hear by ship."
    >
      {strata.map(([stratum, label]) => (
        <Slider
          key={stratum}
          label={label}
          most={budget.most_tax}
          value={taxes[stratum] ?? budget.taxes[stratum]}
          set={(share) => setTaxes({ ...taxes, [stratum]: share })}
        />
      ))}
      <Slider label="Tariff" most={budget.most_tariff} value={tariff ?? budget.tariff} set={setTariff} />
    </OrderForm>
  );
}

function Spending({ realm: { id, budget } }: Ruling) {
  const [spending, setSpending] = useChanges<Partial<Budget["spending"]>>(budget.spending, {});
  return (
    <OrderForm
      title="Spending"
      button="Set the spending"
      intent={{ kind: "set_budget", realm: id, spending }}
      told="The spending is set. Each port will hear by ship."
    >
      {Object.entries({ ...budget.spending, ...spending }).map(([service, share]) => (
        <Slider
          key={service}
          label={titled(service)}
          value={share}
          set={(next) => setSpending({ ...spending, [service]: next })}
        />
      ))}
    </OrderForm>
  );
}

function Loans({ realm: { id, debt, budget } }: Ruling) {
  const gold = useAmount(100);
  return (
    <OrderGroup
      title="Loans"
      note={`The crown owes ${whole(debt)} gold, and may owe ${whole(budget.credit)}. A loan comes with the ports’ next returns.`}
    >
      <div class="order-fields">
        <Amount label="Gold" of={gold} />
      </div>
      <OrderButton
        intent={{ kind: "take_loan", realm: id, gold: gold.value }}
        told="The banks are asked for the loan."
      >
        Borrow
      </OrderButton>
      {debt > 0 && (
        <OrderButton intent={{ kind: "repay_loan", realm: id, gold: gold.value }}>Repay</OrderButton>
      )}
    </OrderGroup>
  );
}

function Stockpile({ realm }: Ruling) {
  const good = useChoice(goodsOf(realm));
  const standing = good.value && realm.budget.stockpile[good.value];
  const aHead = useAmount(standing);
  useEffect(aHead.reset, [standing]);
  return (
    <OrderForm
      title="Stockpile"
      button="Set the stockpile"
      intent={{ kind: "set_stockpile", realm: realm.id, good: good.value, per_head: aHead.value }}
      told={`Each port is to hold ${aHead.value ?? 0} ${spaced(good.value ?? "")} a head.`}
    >
      <Choice label="Good" of={good} />
      <Amount label="To hold, a head" of={aHead} />
    </OrderForm>
  );
}

export function Treasury(ruling: Ruling) {
  return (
    <>
      <Taxes {...ruling} />
      <Spending {...ruling} />
      <Loans {...ruling} />
      <Stockpile {...ruling} />
    </>
  );
}
