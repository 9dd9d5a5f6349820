// The inspectors' tabs, in order. A new panel is one line here.
import { isAdmin } from "../state/session";
import { PortLogbook, ShipLogbook } from "./history/Logbook";
import type { Tab } from "./parts/Tabs";
import { Market } from "./port/Market";
import { PortPlots } from "./port/PortPlots";
import { PortWhy } from "./port/PortWhy";
import { Ties } from "./port/Ties";
import { Town } from "./port/Town";
import { Aboard } from "./ship/Aboard";
import { Lookout } from "./ship/Lookout";
import { Orders } from "./ship/Orders";
import { ShipWhy } from "./ship/ShipWhy";
import type { Port, Ship } from "./views";

export const portTabs: Tab<{ port: Port }>[] = [
  { name: "town", label: "Town", Panel: Town },
  { name: "why", label: "Why", Panel: PortWhy },
  { name: "market", label: "Market", Panel: Market },
  { name: "ties", label: "Ties", Panel: Ties },
  { name: "plots", label: "Plots", Panel: PortPlots },
  { name: "log", label: "Log", Panel: PortLogbook },
];

export const shipTabs: Tab<{ ship: Ship }>[] = [
  { name: "aboard", label: "Aboard", Panel: Aboard },
  { name: "why", label: "Why", Panel: ShipWhy },
  { name: "lookout", label: "Lookout", Panel: Lookout },
  { name: "log", label: "Log", Panel: ShipLogbook },
  {
    name: "orders",
    label: "Orders",
    Panel: Orders,
    offered: ({ ship }) => isAdmin.value && ship.role === "merchant",
  },
];
