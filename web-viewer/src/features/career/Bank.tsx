import type { Cover } from "@spindrift/client";
import { Amount, useAmount } from "../../ui/fields";
import { days, whole } from "../../ui/format";
import { Figures, Note } from "../../ui/layout";
import { OrderButton } from "../../ui/OrderButton";
import { OrderGroup } from "../../ui/OrderForm";
import type { Moored } from "./moored";

const rate = new Intl.NumberFormat("en", { style: "percent", maximumFractionDigits: 2 });

export function coverText(cover: Cover | null): string {
  if (!cover) return "Not insured.";
  return `Insured at ${cover.port.name} for ${whole(cover.gold)} gold, with ${days(cover.days_left)} to run.`;
}

export function Bank({ ship, port: { bank } }: Moored) {
  const amount = useAmount();
  const dealing = (kind: "deposit" | "withdraw" | "borrow" | "repay", verb: string, most: number) => {
    const gold = amount.value ?? most;
    return (
      <OrderButton intent={{ kind, gold: amount.value }} onObeyed={amount.reset}>
        {gold > 0 ? `${verb} ${amount.text || whole(gold)}` : verb}
      </OrderButton>
    );
  };
  return (
    <>
      <Figures
        of={[
          ["Deposit", whole(bank.deposit)],
          ["Loan", whole(bank.loan)],
          ["The bank’s coin", whole(bank.coin)],
        ]}
      />
      <Note>
        It pays up to {rate.format(bank.deposit_rate)} a day, and lends at {rate.format(bank.loan_rate)} a day
        for {days(bank.loan_days)}. It can pay out only the coin that it has, and it can fail.
      </Note>
      <div class="order-fields">
        <Amount label="Gold" of={amount} blank="All that you can" />
      </div>
      {dealing("deposit", "Deposit", ship.gold)}
      {dealing("withdraw", "Withdraw", bank.most_to_withdraw)}
      {dealing("borrow", "Borrow", bank.most_to_borrow)}
      {dealing("repay", "Repay", Math.min(bank.loan, ship.gold))}
      <OrderGroup title="Insurance" note={`Of her hull, and not her cargo. ${coverText(ship.cover)}`}>
        <OrderButton intent={{ kind: "insure" }}>
          {bank.cover > 0
            ? `Insure for ${whole(bank.cover)}, at a premium of ${whole(bank.premium)}`
            : "Insure"}
        </OrderButton>
      </OrderGroup>
    </>
  );
}
