// The gazette's map: the ports that changed hands or state, and where its stories fell.
import type { Gazette } from "@spindrift/client";
import { useMemo } from "preact/hooks";
import { heightOf, inscribe, widthOf } from "../../chart/art/lettering";
import { disc, ink, ring } from "../../chart/art/strokes";
import { Inset, InsetKey } from "../../chart/Inset";
import { boxAround, clamp, type Point } from "../../chart/model/geometry";
import type { Placement } from "../../chart/model/placement";
import type { Leaf } from "../../chart/model/scene";
import { counted, whole } from "../../ui/format";
import { Flag } from "../../ui/heraldry";
import { Note, Section } from "../../ui/layout";
import { Link, Links } from "../../ui/links";
import { useWidth } from "../../ui/measuring";

type Change = Gazette["changes"][number];

const mostNamed = 6;
const mostRealms = 6;
const mostLettered = 14;
const pinRadius = 8;

const turns: Record<string, (change: Change) => boolean> = {
  "Now free": ({ from, to }) => from.realm !== null && to.realm === null && to.state === "town",
  "Fell to pirates": ({ from, to }) => from.state !== "haven" && to.state === "haven",
  "Rid of pirates": ({ from, to }) => from.state === "haven" && to.state === "town",
  "Newly settled": ({ from, to }) => (from.state === "wild" || from.state === "ruin") && to.state === "town",
  "Fell to ruin": ({ from, to }) => from.state !== "ruin" && to.state === "ruin",
};

function Ports({ all }: { all: Change[] }) {
  const greatest = [...all].sort((a, b) => b.to.people - a.to.people).slice(0, mostNamed);
  return (
    <dd>
      <Links kind="port" to={greatest} />
      {all.length > mostNamed && ` and ${whole(all.length - mostNamed)} more`}
    </dd>
  );
}

/** Numbers each place, to one side if another's number is there. */
function pin(leaf: Leaf, placement: Placement, places: Point[]): void {
  const { pen, colours, scale, view } = leaf;
  places.forEach((place, index) => {
    const within = (at: number, most: number) => clamp(at * scale, 14, most * scale - 14);
    const at = { x: within(place.x, view.right), y: within(place.y, view.bottom) };
    const own = boxAround(at, pinRadius);
    const box = placement.isFree(own)
      ? own
      : (placement.beside(at, pinRadius + 1, 2 * pinRadius, 2 * pinRadius) ?? own);
    placement.block(box);
    const [x, y] = [box.left + pinRadius, box.top + pinRadius];
    ink(pen, colours.red, 1.2);
    disc(pen, colours.paper, x, y, pinRadius);
    ring(pen, x, y, pinRadius);
    inscribe(leaf, { text: String(index + 1), size: 13, plain: true, colour: "red" }, x, y - 7);
  });
}

function nameChanged(leaf: Leaf, placement: Placement, changes: Change[]): void {
  for (const { name, x, y } of changes.length > mostLettered ? [] : changes) {
    const words = { text: name, size: 13, italic: true, colour: "ink" } as const;
    const box = placement.beside(
      { x: x * leaf.scale, y: y * leaf.scale },
      9,
      widthOf(words),
      heightOf(words),
    );
    if (box) inscribe(leaf, words, (box.left + box.right) / 2, box.top);
  }
}

/** `stories` are in the order in which the page numbers them. */
export function Changes({ gazette, stories }: { gazette: Gazette; stories: Point[] }) {
  const [box, width] = useWidth<HTMLDivElement>();
  const { changes } = gazette;
  const { gains, realms, settlements } = useMemo(() => {
    const gains = gazette.realms
      .map((realm) => ({
        realm,
        ports: changes.filter(({ from, to }) => to.realm === realm.id && from.realm !== realm.id),
      }))
      .filter(({ ports }) => ports.length > 0)
      .sort((a, b) => b.ports.length - a.ports.length);
    return {
      gains,
      realms: gains.map(({ realm, ports }) => ({ ...realm, ports: ports.map(({ id }) => id) })),
      settlements: new Map(changes.map(({ id, to }) => [id, to])),
    };
  }, [gazette]);
  return (
    <Section title="What changed" aside={counted(changes.length, "port")}>
      <div ref={box}>
        <Inset
          width={width}
          label="Map of what changed, as listed below"
          realms={realms}
          settlements={settlements}
          annotate={(leaf, placement) => {
            pin(leaf, placement, stories);
            nameChanged(leaf, placement, changes);
          }}
        />
      </div>
      {changes.length > 0 ? (
        <InsetKey more="Tinted: waters gained" />
      ) : (
        <Note>Every port ended as it began, under the same flag.</Note>
      )}
      <dl class="turns">
        {gains.slice(0, mostRealms).map(({ realm, ports }) => (
          <div key={realm.id}>
            <dt>
              Passed to <Flag of={realm} />
              <Link kind="realm" to={realm} />
            </dt>
            <Ports all={ports} />
          </div>
        ))}
        {Object.entries(turns).map(
          ([turn, holds]) =>
            changes.some(holds) && (
              <div key={turn}>
                <dt>{turn}</dt>
                <Ports all={changes.filter(holds)} />
              </div>
            ),
        )}
      </dl>
      {gains.length > mostRealms && (
        <Note>{counted(gains.length - mostRealms, "other realm")} gained ports too.</Note>
      )}
    </Section>
  );
}
