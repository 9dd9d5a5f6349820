// What a port's page offers of its visitations.
import type { Port } from "@spindrift/client";
import { go, liveHref } from "../../state/address";
import { isAdmin } from "../../state/session";
import { side } from "../../state/worlds";
import { useAnswer } from "../../ui/asking";
import { dayOf } from "../../ui/format";
import { Note, Row, Section } from "../../ui/layout";
import { CreedName } from "./CreedName";
import { aboard, landingAt, order, ownPlayer } from "./state";
import { Visitor } from "./Visitor";

export function GoAshore({ port }: { port: Port }) {
  const { latest, refusal } = port.visitation;
  if (latest) {
    return (
      <a class="action" href={liveHref(landingAt(port.id))}>
        {latest.ended ? "See the visitation" : "Watch the visitation"}
      </a>
    );
  }
  if (side.value || (!isAdmin.value && ownPlayer.value === null)) return null;

  async function begin(): Promise<void> {
    if (await order({ kind: "begin_visitation", port: port.id })) go(landingAt(port.id));
  }
  return (
    <button
      type="button"
      class="action"
      title={refusal ?? undefined}
      aria-disabled={!!refusal}
      onClick={() => void begin()}
    >
      Go ashore
    </button>
  );
}

export function PastVisitations({ port }: { port: Port }) {
  const { reply } = useAnswer("visitations", { port: port.id, limit: 10 }, { live: true });
  const { heard_at_ports: heard } = port.visitation;
  if (!reply?.items.length) return null;
  return (
    <Section title="Visitations">
      <ul class="rows">
        {reply.items.map(({ id, began_tick: began, player, visitor, legacy }) => (
          <Row key={id} aside={<CreedName creed={legacy!.prevailing} />}>
            <a href={liveHref({ ...aboard, visitation: id })}>Day {dayOf(began)}</a>
            {visitor && (
              <>
                , by <Visitor player={player} name={visitor} />
              </>
            )}
          </Row>
        ))}
      </ul>
      {heard > 0 && (
        <Note>Ships have carried word of the last to {heard === 1 ? "1 port" : `${heard} ports`}.</Note>
      )}
    </Section>
  );
}
