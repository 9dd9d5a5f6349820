// The almanac's two tables. The server does the sorting, so the order is that of the whole sea.
import type { ComponentChildren } from "preact";
import { amend, parameter } from "../../state/address";
import { usePages } from "../asking";
import { percent, price, titled, whole } from "../format";
import { Held } from "../parts/Held";
import { ListFoot } from "../parts/layout";
import { PortLink, ShipLink } from "../parts/links";
import { Fortune } from "../port/Fortune";
import type { Mention, PortRow, ShipRow } from "../views";

interface Column<Item> {
  field: keyof Item & string;
  label: string;
  show: (item: Item) => ComponentChildren;
  /** Set left, and sorted from A before from Z. */
  words?: true;
}

const sortings = { ports: parameter("ports_by"), ships: parameter("ships_by") };
type Path = keyof typeof sortings;

interface HeadingProps<Item> {
  path: Path;
  column: Column<Item>;
  sort: string;
}

function Heading<Item>({ path, column: { field, label, words }, sort }: HeadingProps<Item>) {
  const [first, second] = words ? [field, `-${field}`] : [`-${field}`, field];
  const order = sort === field ? "ascending" : sort === `-${field}` ? "descending" : undefined;
  return (
    <th scope="col" class={words && "words"} aria-sort={order}>
      <button type="button" onClick={() => amend({ [`${path}_by`]: sort === first ? second : first })}>
        {label}
      </button>
    </th>
  );
}

function Register<Item extends Mention>({ path, columns }: { path: Path; columns: Column<Item>[] }) {
  const asked = sortings[path].value ?? "";
  const sort = columns.some(({ field }) => field === asked.replace(/^-/, "")) ? asked : "name";
  const pages = usePages<Item>(path, { sort, limit: 50 }, { live: true, linger: true });
  // The world moves between pages, so a row can come twice.
  const items = new Map(pages.items?.map((item) => [item.id, item]));
  return (
    <>
      <Held pages={pages} />
      <div class="register">
        <table class="sheet" aria-label={titled(path)}>
          <thead>
            <tr>
              {columns.map((column) => (
                <Heading key={column.field} path={path} column={column} sort={sort} />
              ))}
            </tr>
          </thead>
          <tbody>
            {[...items.values()].map((item) => (
              <tr key={item.id}>
                {columns.map(({ field, show, words }) => (
                  <td key={field} class={words && "words"}>
                    {show(item)}
                  </td>
                ))}
              </tr>
            ))}
          </tbody>
        </table>
      </div>
      <ListFoot pages={pages} empty="There are none." more={`More ${path}`} />
    </>
  );
}

function figure<Field extends string>(field: Field, label: string, write: (value: number) => string) {
  return { field, label, show: (item: Record<Field, number>) => write(item[field]) };
}

const portColumns: Column<PortRow>[] = [
  { field: "name", label: "Port", words: true, show: (port) => <PortLink port={port} /> },
  { field: "fortune", label: "Fortune", words: true, show: (port) => <Fortune of={port.fortune} /> },
  figure("population", "People", whole),
  figure("food_days", "Food days", price),
  figure("gold", "Treasury", whole),
  figure("prosperity", "Prosperity", percent),
  figure("loyalty", "Loyalty", percent),
  figure("lawlessness", "Lawless", percent),
  figure("tax", "Tax", percent),
  figure("hulls", "Ships", whole),
];

const shipColumns: Column<ShipRow>[] = [
  { field: "name", label: "Ship", words: true, show: (ship) => <ShipLink ship={ship} /> },
  { field: "role", label: "Role", words: true, show: (ship) => titled(ship.role) },
  { field: "hull_class", label: "Class", words: true, show: (ship) => titled(ship.hull_class) },
  {
    field: "home_name",
    label: "Home",
    words: true,
    show: ({ home: id, home_name: name }) => id !== null && name !== null && <PortLink port={{ id, name }} />,
  },
  { field: "state", label: "Doing", words: true, show: (ship) => titled(ship.state) },
  figure("hull", "Hull", percent),
  figure("morale", "Morale", percent),
  figure("gold", "Purse", whole),
  figure("bounty", "Bounty", (gold) => (gold > 0 ? whole(gold) : "")),
];

export const PortRegister = () => <Register path="ports" columns={portColumns} />;
export const ShipRegister = () => <Register path="ships" columns={shipColumns} />;
