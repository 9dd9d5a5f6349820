import type { Realm } from "@spindrift/client";
import { titled } from "../../../ui/format";
import { Note } from "../../../ui/layout";
import { OrderButton } from "../../../ui/OrderButton";
import { OrderRow } from "../../../ui/OrderForm";
import type { Ruling } from "./options";

/** The offices that the council holds while she is there. */
export const delegated = ({ council_offices }: Realm) =>
  council_offices.filter((one) => one.delegated).map(({ office }) => office);

export function Delegation({ realm }: Ruling) {
  const all = realm.council_offices.map(({ office }) => office);
  const left = delegated(realm);
  const leaving = (offices: typeof all) =>
    ({ kind: "set_council", realm: realm.id, sits: offices.length > 0, offices }) as const;
  return (
    <>
      <Note>It acts daily in the offices that you leave to it, and in all of them while you are away.</Note>
      <ul class="listed">
        {all.map((office) => {
          const theirs = left.includes(office);
          return (
            <OrderRow
              key={office}
              button={theirs ? "Take back" : "Delegate"}
              label={theirs ? `Take back ${office}` : `Delegate ${office}`}
              intent={leaving(theirs ? left.filter((other) => other !== office) : [...left, office])}
            >
              {titled(office)} <span class="day">{theirs ? "the council’s" : "yours"}</span>
            </OrderRow>
          );
        })}
      </ul>
      <div class="buttons">
        {left.length < all.length && <OrderButton intent={leaving(all)}>Delegate everything</OrderButton>}
        {left.length > 0 && <OrderButton intent={leaving([])}>Take everything back</OrderButton>}
      </div>
    </>
  );
}
