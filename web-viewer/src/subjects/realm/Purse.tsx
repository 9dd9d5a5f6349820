import type { Realm } from "@spindrift/client";
import { days, price, signed, spaced, whole } from "../../ui/format";
import { Gauge, Gauges } from "../../ui/gauges";
import { Figures, Note, Section, Tag } from "../../ui/layout";
import { River } from "./River";

export function Purse({ realm: { gold, debt, budget } }: { realm: Realm }) {
  const stocked = Object.entries(budget.stockpile).filter(([, aHead]) => aHead > 0);
  return (
    <>
      <Figures
        of={[
          ["Treasury", whole(gold)],
          ["A day, as reckoned", signed(budget.revenue)],
          ["Debt", whole(debt)],
          ["Credit", whole(budget.credit)],
        ]}
      />
      {budget.arrears_days > 0 && (
        <p>
          <Tag tone="warn">In arrears</Tag> It is {days(budget.arrears_days)} behind with its interest.
        </p>
      )}
      <Section title="In its ports" aside="a day, by their last returns">
        <River flows={budget.ports} />
      </Section>
      <Section title="At the treasury" aside="yesterday">
        <River flows={budget.treasury} />
      </Section>
      <Section title="Taxes" aside="hatched beyond the law’s limit">
        <dl class="gauges">
          <Gauge label="The poor" share={budget.taxes.poor} limit={budget.most_tax} />
          <Gauge label="The middling" share={budget.taxes.middle} limit={budget.most_tax} />
          <Gauge label="The rich" share={budget.taxes.rich} limit={budget.most_tax} />
          <Gauge label="Tariff" share={budget.tariff} limit={budget.most_tariff} />
        </dl>
      </Section>
      <Section title="Spending" aside="of the most that can be spent">
        <Gauges of={budget.spending} />
        {stocked.length > 0 && (
          <Note>
            Each port is to hold for the crown, a head:{" "}
            {stocked.map(([good, aHead]) => `${price(aHead)} ${spaced(good)}`).join(", ")}.
          </Note>
        )}
      </Section>
    </>
  );
}
