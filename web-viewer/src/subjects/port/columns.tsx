import type { PortRow } from "@spindrift/client";
import { realms } from "../../state/realms";
import { percent, price, whole } from "../../ui/format";
import { Fortune } from "../../ui/Fortune";
import { RealmLink } from "../../ui/heraldry";
import { Link } from "../../ui/links";
import { type Column, figure } from "../../ui/Register";

function Holder({ id }: { id: number | null }) {
  const realm = realms.value.get(id ?? -1);
  return realm ? <RealmLink to={realm} /> : null;
}

export const portColumns: Column<PortRow>[] = [
  { field: "name", label: "Port", words: true, show: (port) => <Link kind="port" to={port} /> },
  { field: "fortune", label: "Fortune", words: true, show: (port) => <Fortune of={port.fortune} /> },
  figure("population", "People", whole),
  figure("food_days", "Food days", price),
  figure("gold", "Treasury", whole),
  figure("prosperity", "Prosperity", percent),
  figure("loyalty", "Loyalty", percent),
  figure("lawlessness", "Lawless", percent),
  figure("tax", "Tax", percent),
  figure("hulls", "Ships", whole),
  { field: "realm", label: "Realm", words: true, show: (port) => <Holder id={port.realm} /> },
];
