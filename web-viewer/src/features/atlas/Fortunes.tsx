// The realms' rise and fall: each is a band as deep as its ports are many, laid on those that came before it.
import type { Atlas } from "@spindrift/client";
import { useMemo } from "preact/hooks";
import { widthOf } from "../../chart/art/lettering";
import { tintOf } from "../../state/heraldry";
import { whole } from "../../ui/format";

const nameSize = 13;
/** In pixels. A name may overhang its band a little. */
const leastDepth = 9;

/** With more standing at once, each band would be a hairline. */
const mostStanding = 40;
const mostInACrowd = 12;

/** All of them, or in a great sea those that grew largest. */
export function plottedRealms({ realms }: Atlas): Atlas["realms"] {
  if (realms.filter(({ to_tick: end }) => end === null).length <= mostStanding) return realms;
  return [...realms].sort((a, b) => Math.max(...b.ports) - Math.max(...a.ports)).slice(0, mostInACrowd);
}

function bandsOf(atlas: Atlas, width: number, height: number) {
  const { days, first_day: first, last_day: last } = atlas;
  const across = days.map((day) => (width * (day - first)) / Math.max(1, last - first));
  let level = days.map(() => 0);
  const stacked = plottedRealms(atlas).map((realm) => {
    const floor = level;
    level = floor.map((under, index) => under + (realm.ports[index - realm.first] ?? 0));
    return { realm, floor, roof: level };
  });
  const most = Math.max(1, ...level);
  const down = (ports: number) => height - (ports / most) * (height - 2);
  const bands = stacked.map(({ realm, floor, roof }) => {
    // A band tapers to the samples on either side of its life.
    const life = days
      .map((_, index) => index)
      .slice(Math.max(0, realm.first - 1), realm.first + realm.ports.length + 1);
    const edge = (side: number[]) =>
      life.map((index) => `${across[index]!.toFixed(1)},${down(side[index]!).toFixed(1)}`);
    const half = widthOf({ text: realm.name, size: nameSize, colour: "ink" }) / 2 + 2;
    let name: { x: number; y: number; depth: number } | undefined;
    for (const x of life.map((index) => across[index]!).filter((at) => at > half && at < width - half)) {
      const beneath = across.flatMap((at, index) => (Math.abs(at - x) <= half ? [index] : []));
      const top = Math.max(...beneath.map((index) => down(roof[index]!)));
      const bottom = Math.min(...beneath.map((index) => down(floor[index]!)));
      if (bottom - top > (name?.depth ?? leastDepth))
        name = { x, y: (top + bottom) / 2, depth: bottom - top };
    }
    return { realm, name, outline: [...edge(roof), ...edge(floor).reverse()].join(" ") };
  });
  return { bands, most };
}

export function Fortunes({ atlas, width, height }: { atlas: Atlas; width: number; height: number }) {
  const { bands, most } = useMemo(() => bandsOf(atlas, width, height), [atlas, width, height]);
  return (
    <svg
      width={width}
      height={height}
      role="img"
      aria-label={`The ports of each realm by day, up to ${whole(most)} in all`}
    >
      {bands.map(({ realm, outline }) => (
        <polygon key={realm.id} points={outline} fill={tintOf(realm.colour)} />
      ))}
      {bands.map(
        ({ realm, name }) =>
          name && (
            <text key={realm.id} x={name.x} y={name.y} font-size={nameSize}>
              {realm.name}
            </text>
          ),
      )}
    </svg>
  );
}
