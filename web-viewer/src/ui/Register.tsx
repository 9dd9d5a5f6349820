// The almanac's table of one kind of subject. The server does the sorting, so the order is that of the whole sea.
import type { Items } from "@spindrift/client";
import type { ComponentChildren } from "preact";
import { useMemo } from "preact/hooks";
import { amend, parameter } from "../state/address";
import type { Query } from "../state/api";
import type { Traits } from "../state/subjects";
import { usePages } from "./asking";
import { titled } from "./format";
import { Held } from "./Held";
import { ListFoot } from "./layout";
import "./register.css";

export interface Column<Item> {
  field: keyof Item & string;
  label: string;
  show: (item: Item) => ComponentChildren;
  /** Set left, and sorted from A before from Z. */
  words?: true;
  /** For a field that the server has no order for, such as a list. */
  unsorted?: true;
}

interface HeadingProps<Item> {
  path: string;
  column: Column<Item>;
  sort: string;
}

function Heading<Item>({ path, column: { field, label, words, unsorted }, sort }: HeadingProps<Item>) {
  const [first, second] = words ? [field, `-${field}`] : [`-${field}`, field];
  const order = sort === field ? "ascending" : sort === `-${field}` ? "descending" : undefined;
  return (
    <th scope="col" class={words && "words"} aria-sort={order}>
      {unsorted ? (
        label
      ) : (
        <button type="button" onClick={() => amend({ [`${path}_by`]: sort === first ? second : first })}>
          {label}
        </button>
      )}
    </th>
  );
}

export function Register<Path extends Traits["path"]>({
  path,
  columns,
  first = "name",
  only,
}: {
  path: Path;
  columns: Column<Items[Path]>[];
  /** The order until another is chosen. */
  first?: string;
  /** Filters that the route takes. */
  only?: Query;
}) {
  const asked = useMemo(() => parameter(`${path}_by`), [path]).value ?? "";
  const sort = columns.some(({ field, unsorted }) => !unsorted && field === asked.replace(/^-/, ""))
    ? asked
    : first;
  const pages = usePages(path, { ...only, sort, limit: 50 }, { live: true, linger: true });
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

export function figure<Field extends string>(field: Field, label: string, write: (value: number) => string) {
  return { field, label, show: (item: Record<Field, number>) => write(item[field]) };
}
