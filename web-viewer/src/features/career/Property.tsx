// Her warehouse in this port, and her shares in its workshops.
import { Amount, useAmount } from "../../ui/fields";
import { price, spaced, titled, whole } from "../../ui/format";
import { Note } from "../../ui/layout";
import { OrderButton } from "../../ui/OrderButton";
import { OrderGroup, OrderRow } from "../../ui/OrderForm";
import type { Moored } from "./moored";

function Lots({ helm, port }: Moored) {
  const amount = useAmount();
  const lots = (title: string, all: typeof helm.cargo, kind: "store" | "load") => (
    <OrderGroup title={title} note={all.length === 0 && "Nothing."}>
      <ul class="listed">
        {all.map(({ good, quantity }) => (
          <OrderRow
            key={good}
            button={titled(kind)}
            label={`${titled(kind)} ${spaced(good)}`}
            intent={{ kind, good, quantity: amount.value }}
          >
            {titled(good)} <span class="day">{quantity}</span>
          </OrderRow>
        ))}
      </ul>
    </OrderGroup>
  );
  return (
    <>
      <div class="order-fields">
        <Amount label="How much to move" of={amount} blank="All that you can" />
      </div>
      {lots("Aboard", helm.cargo, "store")}
      {lots("In store", port.warehouse.goods, "load")}
    </>
  );
}

export function Warehouse(moored: Moored) {
  const { level, price } = moored.port.warehouse;
  return (
    <>
      {level > 0 ? <Lots {...moored} /> : <Note>A warehouse keeps goods ashore until you want them.</Note>}
      <OrderButton intent={{ kind: "buy_warehouse" }}>
        {level > 0 ? "Enlarge it" : "Buy one"} for {whole(price)} gold
      </OrderButton>
    </>
  );
}

export function Shares({ port: { workshops } }: Moored) {
  const amount = useAmount(1);
  const shares = amount.value;
  if (workshops.length === 0) return <Note>This port has no workshop.</Note>;
  return (
    <>
      <Note>
        A share is a hundredth of a workshop and of its profit. Each that you buy makes the next dearer.
        Dividends go to your deposit here.
      </Note>
      <div class="order-fields">
        <Amount label="Shares to deal in" of={amount} blank="1" />
      </div>
      {workshops.map(({ good, level, profit, held, for_sale, ask, bid }) => (
        <OrderGroup
          key={good}
          title={titled(good)}
          note={`Level ${level}, ${profit < 0 ? "losing" : "clearing"} ${price(Math.abs(profit))} gold a day. You hold ${held}, and ${for_sale} are for sale.`}
        >
          <OrderButton intent={{ kind: "buy_shares", good, shares }}>Buy, from {price(ask)} each</OrderButton>
          {held > 0 && (
            <OrderButton intent={{ kind: "sell_shares", good, shares }}>
              Sell at {price(bid)} each
            </OrderButton>
          )}
        </OrderGroup>
      ))}
    </>
  );
}
