import type { HullOffer, Shipyard } from "@spindrift/client";
import { percent, spaced, titled, whole } from "../../ui/format";
import { Note } from "../../ui/layout";
import { Links } from "../../ui/links";
import { OrderButton } from "../../ui/OrderButton";
import { OrderGroup, OrderRow } from "../../ui/OrderForm";
import { useRuleFigures } from "../../ui/rules";
import type { Moored } from "./moored";

const gains = { sails: "speed", guns: "fighting strength", sheathing: "seaworthiness" };

function Hull({ ship, hull, tradeIn }: Pick<Moored, "ship"> & { hull: HullOffer; tradeIn: number }) {
  const { hull_class, hold, speed, guns, price, refusal, fleet_refusal } = hull;
  const kind = spaced(hull_class);
  const terms = price > tradeIn ? `for ${whole(price - tradeIn)} gold` : "with no change given";
  return (
    <OrderGroup
      title={titled(kind)}
      note={`Hold ${whole(hold)} · speed ${whole(speed)} · ${whole(guns)} gun ports`}
    >
      <OrderButton
        intent={{ kind: "buy_hull", hull_class }}
        refusal={refusal}
        question={`Give up the ${ship.name} for a new ${kind}, ${terms}?`}
      >
        Move into one {terms}
      </OrderButton>
      <OrderButton
        intent={{ kind: "buy_hull", hull_class, for_fleet: true }}
        refusal={fleet_refusal}
        told={`The ${kind} joins your fleet. Give her a route under Affairs.`}
      >
        Add one to your fleet for {whole(price)}
      </OrderButton>
    </OrderGroup>
  );
}

function Refits({ yard }: { yard: Shipyard }) {
  const rule = useRuleFigures();
  return (
    <OrderGroup title="Refits">
      <ul class="listed">
        {yard.refits.map(({ improvement, level, most, price, refusal }) => (
          <OrderRow
            key={improvement}
            button={level < most ? `Refit for ${whole(price)}` : "Refit"}
            intent={{ kind: "refit", improvement }}
            refusal={refusal}
          >
            {titled(improvement)}{" "}
            <span class="day">
              level {level} of {most}
            </span>
            {rule && (
              <small>
                +{percent(rule(`owners.${improvement}_gain`))} {gains[improvement]} a level
              </small>
            )}
          </OrderRow>
        ))}
      </ul>
    </OrderGroup>
  );
}

export function Yard({ helm, ship, port: { yard } }: Moored) {
  if (!yard) {
    const others = helm.ports.filter(({ news }) => news?.shipyard);
    return (
      <Note>
        This port builds no ships.{" "}
        {others.length ? (
          <>
            You have heard of a yard at <Links kind="port" to={others} />.
          </>
        ) : (
          "You have heard of none that does."
        )}
      </Note>
    );
  }
  return (
    <>
      <Note>
        The yard allows {yard.trade_in > 0 ? `${whole(yard.trade_in)} gold` : "nothing"} for the {ship.name},
        if you move out of her.
      </Note>
      {yard.hulls.map((hull) => (
        <Hull key={hull.hull_class} ship={ship} hull={hull} tradeIn={yard.trade_in} />
      ))}
      <Refits yard={yard} />
    </>
  );
}
