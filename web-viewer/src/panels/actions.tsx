// What can be done with an entry, a port or a ship. A new action is a component in one of the lists below,
// which draws nothing where it does not apply.
import type { ComponentType } from "preact";
import { GoAshore } from "../ashore/GoAshore";
import { AttackHer, TravelHere } from "../helm/actions";
import { DrillHere, WatchThisHappen } from "../side/actions";
import { liveHref } from "../state/address";
import { flyTo, type Subject } from "../state/selection";
import type { Entry, Mention, Port } from "./views";

/** A port stays where the entry happened. A ship may have sailed on, but her page says so. */
function subjectOf({ port, ship }: Entry): Subject | null {
  if (port != null) return { kind: "port", id: port };
  return ship != null ? { kind: "ship", id: ship } : null;
}

function FlyThere({ entry }: { entry: Entry }) {
  return (
    <button type="button" class="action fly" onClick={() => flyTo(entry.x, entry.y, subjectOf(entry))}>
      Fly there
    </button>
  );
}

function InChronicle({ kind, id }: Subject) {
  return (
    <a
      class="action"
      href={liveHref({ page: "chronicle", of: `${kind}-${id}`, q: null, kind: null, least: null })}
    >
      In the chronicle
    </a>
  );
}

export const entryActions: ComponentType<{ entry: Entry }>[] = [WatchThisHappen, FlyThere];
export const portActions: ComponentType<{ port: Port }>[] = [
  GoAshore,
  TravelHere,
  DrillHere,
  ({ port }) => <InChronicle kind="port" id={port.id} />,
];
export const shipActions: ComponentType<{ ship: Mention }>[] = [
  AttackHer,
  ({ ship }) => <InChronicle kind="ship" id={ship.id} />,
];

export function Actions<Props extends object>({
  list,
  props,
}: {
  list: ComponentType<Props>[];
  props: Props;
}) {
  return (
    <span class="actions">
      {list.map((Action, index) => (
        <Action key={index} {...props} />
      ))}
    </span>
  );
}
