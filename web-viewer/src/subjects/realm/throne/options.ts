// What a ruler's forms can offer. Whether she may have it is for the server to say.
import type { Good, Mention, Realm } from "@spindrift/client";
import { sea, surveyed } from "../../../chart/model/sea";
import { realms } from "../../../state/realms";
import { byName, named, type Option } from "../../../ui/fields";
import { useRules } from "../../../ui/rules";

export interface Ruling {
  realm: Realm;
}

/** The entries of one of the rules' lists, such as "decisions". */
export function useListed(list: string): Option<string>[] {
  return named(useRules()?.lists.find(({ key }) => key === list)?.names ?? []);
}

export const goodsOf = ({ budget }: Realm) => named(Object.keys(budget.stockpile) as Good[]);

export const useTrades = () => named(useRules()?.workshop_goods ?? []);

/** The capital, and then the rest of its book. */
export function provincesOf({ capital_port: capital, provinces }: Realm): Option<number>[] {
  return [[capital.id, capital.name], ...byName(provinces.filter(({ id }) => id !== capital.id))];
}

export const courtsKnownTo = ({ abroad }: Realm) =>
  byName(abroad.relations.flatMap(({ realm }) => realm ?? []));

function islands(): Map<number, Mention> {
  void surveyed.value;
  return sea.value.islands;
}

export function portsOf(...others: (number | undefined)[]): Mention[] {
  const ports = others.flatMap((other) => realms.value.get(other ?? -1)?.ports ?? []);
  return ports.flatMap((port) => islands().get(port) ?? []);
}

/** A great sea has hundreds. */
const mostIslesOffered = 20;

/** Those that it is settling, and the wild ones nearest to its capital. */
export function islesNear({ x, y, abroad }: Realm): Mention[] {
  void surveyed.value;
  const away = (isle: { x: number; y: number }) => Math.hypot(isle.x - x, isle.y - y);
  const wild = [...sea.value.wildIsles].sort((a, b) => away(a) - away(b));
  return [...abroad.isles, ...wild.slice(0, mostIslesOffered)];
}
