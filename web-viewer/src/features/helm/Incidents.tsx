// What has befallen her ship.
import { signal } from "@preact/signals";
import type { Incident, Player } from "@spindrift/client";
import { worldId } from "../../state/live";
import { dayOf } from "../../ui/format";
import { Told } from "../../ui/links";

export const latestTick = ({ incidents }: Player) => incidents.at(-1)?.tick ?? -1;
export const since = (tick: number, { incidents }: Player) => incidents.filter((one) => one.tick > tick);

/** A link would mean nothing in another world than the incident's own. */
export function Incidents({ of, linked = true }: { of: Incident[]; linked?: boolean }) {
  return (
    <div role="log" aria-label="Incidents">
      {of.map((incident) => (
        <p key={incident.tick + incident.text} class="incident">
          <small>Day {dayOf(incident.tick)}</small> {linked ? <Told prose={incident} /> : incident.text}
        </p>
      ))}
    </div>
  );
}

/** The tick of the last that she has noted, by sea and player. */
const noted = signal<Record<string, number>>({});

/** They stay until she has noted them, however fast the sea runs. */
export function UnreadIncidents({ player }: { player: Player }) {
  const whose = `${worldId.value}.${player.id}`;
  const unread = since(noted.value[whose] ?? -1, player);
  const note = () => (noted.value = { ...noted.value, [whose]: latestTick(player) });
  return (
    <div class="unread">
      <Incidents of={unread} />
      {unread.length > 0 && (
        <button type="button" onClick={note}>
          Noted
        </button>
      )}
    </div>
  );
}
