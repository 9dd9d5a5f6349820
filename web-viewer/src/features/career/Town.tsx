// What she can do ashore, besides trade.
import type { Helm } from "@spindrift/client";
import { Fold } from "../../ui/Fold";
import { counted, whole } from "../../ui/format";
import { Bank } from "./Bank";
import { Offices } from "./Offices";
import { Shares, Warehouse } from "./Property";
import { Yard } from "./Yard";

export function Town({ helm }: { helm: Helm }) {
  const { ship, port } = helm;
  if (!ship || !port) return null;
  const moored = { helm, ship, port };
  const { yard, bank, warehouse, workshops } = port;
  const shares = workshops.reduce((sum, { held }) => sum + held, 0);
  const account = [
    bank.deposit > 0 && `${whole(bank.deposit)} in it`,
    bank.loan > 0 && `${whole(bank.loan)} owed`,
  ];
  return (
    <div key={port.id}>
      <Fold title="Shipyard" aside={yard ? `${counted(yard.hulls_in_stock, "hull")} in stock` : "none here"}>
        <Yard {...moored} />
      </Fold>
      <Fold title="Bank" aside={account.filter(Boolean).join(", ") || "no account"}>
        <Bank {...moored} />
      </Fold>
      <Fold
        title="Warehouse"
        aside={warehouse.level ? `${whole(warehouse.used)} of ${whole(warehouse.room)}` : "none of yours"}
      >
        <Warehouse {...moored} />
      </Fold>
      <Fold title="Shares" aside={shares ? `${whole(shares)} held` : counted(workshops.length, "workshop")}>
        <Shares {...moored} />
      </Fold>
      <Fold
        title="Offices"
        aside={`${port.offices.filter(({ refusal }) => !refusal).length || "none"} open to you`}
      >
        <Offices {...moored} />
      </Fold>
    </div>
  );
}
