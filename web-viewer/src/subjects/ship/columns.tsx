import type { ShipRow } from "@spindrift/client";
import { percent, titled, whole } from "../../ui/format";
import { Link } from "../../ui/links";
import { type Column, figure } from "../../ui/Register";

export const shipColumns: Column<ShipRow>[] = [
  { field: "name", label: "Ship", words: true, show: (ship) => <Link kind="ship" to={ship} /> },
  { field: "role", label: "Role", words: true, show: (ship) => titled(ship.role) },
  { field: "hull_class", label: "Class", words: true, show: (ship) => titled(ship.hull_class) },
  {
    field: "home_name",
    label: "Home",
    words: true,
    show: ({ home: id, home_name: name }) =>
      id !== null && name !== null && <Link kind="port" to={{ id, name }} />,
  },
  { field: "state", label: "Doing", words: true, show: (ship) => titled(ship.state) },
  figure("hull", "Hull", percent),
  figure("morale", "Morale", percent),
  figure("gold", "Purse", whole),
  figure("bounty", "Bounty", (gold) => (gold > 0 ? whole(gold) : "")),
];
