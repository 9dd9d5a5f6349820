// Who holds what, as the chart is to show it. A realm's ports fall into tracts, each with one border.
import { computed } from "@preact/signals";
import { observer } from "../../state/lenses";
import { observingRealm, provinces, type RealmRow, realms } from "../../state/realms";
import { type Box, boxOf, distance, type Point } from "./geometry";
import { type Port, type Sea, sea, surveyed } from "./sea";
import { influence, surveyWaters, type Waters } from "./waters";

/** Ports further apart than this share no water. */
const parting = 2 * influence;

/** And further apart than this, their waters may be in separate pieces. */
const kinship = 1100;

const cellKey = (column: number, row: number) => row * 65536 + column;
const gazetteers = new WeakMap<Sea, Map<number, Port[]>>();

/** Islands never move, so they are filed by place once. A wild isle bounds a realm as a free port does. */
function gazetteerOf(known: Sea): Map<number, Port[]> {
  let cells = gazetteers.get(known);
  if (cells) return cells;
  gazetteers.set(known, (cells = new Map<number, Port[]>()));
  for (const port of known.islands.values()) {
    const key = cellKey(Math.floor(port.x / parting), Math.floor(port.y / parting));
    if (!cells.get(key)?.push(port)) cells.set(key, [port]);
  }
  return cells;
}

/** Those in the box, and some about it. */
function portsAbout(known: Sea, { left, top, right, bottom }: Box): Port[] {
  const cells = gazetteerOf(known);
  const ports = [];
  for (let row = Math.floor(top / parting); row * parting <= bottom; row++) {
    for (let column = Math.floor(left / parting); column * parting <= right; column++)
      ports.push(...(cells.get(cellKey(column, row)) ?? []));
  }
  return ports;
}

let tractsMade = 0;

/** Its shape hangs on its own ports alone, since all others bound it alike, whoever holds them. */
export class Tract {
  readonly serial = tractsMade++;
  /** Holds all its waters. */
  readonly box: Box;
  readonly middle: Point;
  private chiefs?: Set<Port>;
  private readonly surveys = new Map<number, Waters>();

  constructor(
    private readonly known: Sea,
    readonly ports: Port[],
  ) {
    this.box = boxOf(ports, influence);
    const mean = (axis: "x" | "y") => ports.reduce((sum, port) => sum + port[axis], 0) / ports.length;
    this.middle = { x: mean("x"), y: mean("y") };
  }

  /** Whether a port of it is the greatest for some way around, as one in each outlying piece must be. */
  isChief(port: Port): boolean {
    if (!this.chiefs) {
      const own = new Set(this.ports);
      const isOutdone = (one: Port) =>
        portsAbout(this.known, boxOf([one], kinship)).some(
          (other) => own.has(other) && other.shore > one.shore && distance(one, other) < kinship,
        );
      this.chiefs = new Set(this.ports.filter((one) => !isOutdone(one)));
    }
    return this.chiefs.has(port);
  }

  /** No finer than the scale can show. */
  watersAt(scale: number): Waters {
    const step = scale > 0.03 ? 50 : scale > 0.01 ? 150 : 350;
    let waters = this.surveys.get(step);
    if (!waters) {
      const own = new Set(this.ports);
      const others = portsAbout(this.known, boxOf(this.ports, parting)).filter((port) => !own.has(port));
      this.surveys.set(step, (waters = surveyWaters(this.box, this.ports, others, step)));
    }
    return waters;
  }
}

function tractsOf(known: Sea, ids: number[]): Tract[] {
  const left = new Set(ids.flatMap((id) => known.islands.get(id) ?? []));
  const tracts = [];
  for (const first of left) {
    const ports = [first];
    left.delete(first);
    for (const port of ports) {
      for (const other of portsAbout(known, boxOf([port], parting)))
        if (distance(port, other) < parting && left.delete(other)) ports.push(other);
    }
    tracts.push(new Tract(known, ports));
  }
  return tracts.sort((a, b) => b.ports.length - a.ports.length);
}

/** A realm, as it is or as it once was. */
export type Holder = Pick<RealmRow, "id" | "name" | "colour" | "device" | "ports"> & { style?: string };

export interface Dominion<Realm extends Holder = Holder> {
  realm: Realm;
  /** The largest first. */
  tracts: Tract[];
}

/** Gives realms their tracts, the largest realm first. One whose ports are as at the last call keeps its own. */
export function surveyor() {
  let kept = { known: sea.peek(), tracts: new Map<string, Tract[]>() };
  return <Realm extends Holder>(known: Sea, all: Realm[]): Dominion<Realm>[] => {
    const before = kept.known === known ? kept.tracts : undefined;
    kept = { known, tracts: new Map() };
    return all
      .map((realm) => {
        const key = realm.ports.join();
        const tracts = before?.get(key) ?? tractsOf(known, realm.ports);
        kept.tracts.set(key, tracts);
        return { realm, tracts };
      })
      .sort((a, b) => b.realm.ports.length - a.realm.ports.length || a.realm.id - b.realm.id);
  };
}

/** A realm knows only its own provinces, and a port's or a captain's book has no borders in it. */
const shown = computed(() => {
  if (!observer.value) return [...realms.value.values()];
  return observingRealm.value ? [{ ...observingRealm.value, ports: [...provinces.value.keys()] }] : [];
});

const survey = surveyor();

/** The largest first. */
export const dominions = computed(() => (surveyed.value ? survey(sea.value, shown.value) : []));

let editions = 0;
/** Rises whenever they change. */
export const dominionsEdition = computed(() => (void dominions.value, ++editions));

/** Whose flag each port is shown under. */
export const holders = computed(
  () => new Map(dominions.value.flatMap((held) => held.realm.ports.map((id) => [id, held] as const))),
);
