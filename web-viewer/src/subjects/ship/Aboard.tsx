import type { Ship } from "@spindrift/client";
import { realms } from "../../state/realms";
import { Companies, Squadrons } from "../../ui/forces";
import { counted, dayOf, days, daysBetween, percent, spaced, titled, whole } from "../../ui/format";
import { Gauge, Gauges, moreIsBetter } from "../../ui/gauges";
import { Figures, Note, Row, Section, Tag } from "../../ui/layout";
import { Link, Links } from "../../ui/links";
import { Profile } from "../../ui/people";

function Captain({ ship }: { ship: Ship }) {
  const { captain } = ship;
  return (
    <Section title={captain.title} aside={`since day ${dayOf(captain.since)}`}>
      <Profile person={captain} stern={captain.traits.boldness} warm={1 - (captain.traits.greed ?? 0.5)}>
        <p>{titled(captain.rank)}</p>
        <Note>
          {counted(captain.voyages, "voyage")}
          {captain.prizes > 0 && `, ${counted(captain.prizes, "prize")}`}
        </Note>
        {ship.commission_until !== null && (
          <Note>Commissioned for another {daysBetween(ship.tick, ship.commission_until)}</Note>
        )}
      </Profile>
      <Gauges of={captain.skills} />
      <Gauges of={captain.traits} />
    </Section>
  );
}

function Condition({ ship }: { ship: Ship }) {
  return (
    <Section title="Ship and crew">
      <dl class="gauges">
        <Gauge label="Hull" share={ship.hull} limit={ship.hull_soundness} judge={moreIsBetter} />
        <Gauge label="Rig" share={ship.rig} limit={ship.rig_soundness} judge={moreIsBetter} />
        <Gauge label="Morale" share={ship.morale} judge={moreIsBetter} />
      </dl>
      {Math.min(ship.hull_soundness, ship.rig_soundness) < 1 && (
        <Note>
          Soundness: away from home, her hull mends to {percent(ship.hull_soundness)} and her rig to{" "}
          {percent(ship.rig_soundness)}.
        </Note>
      )}
      {ship.crew.hungry_days > 0 && (
        <p>
          <Tag tone="bad">Hungry</Tag> The crew has gone without for {days(ship.crew.hungry_days)}.
        </p>
      )}
    </Section>
  );
}

function Hold({ ship: { hold, stores, mail } }: { ship: Ship }) {
  const lots = Object.entries({ ...hold.cargo, settlers: hold.passengers }).filter(
    ([, amount]) => amount > 0,
  );
  const carried = Object.entries(stores).map(([good, amount]) => `${whole(amount)} ${spaced(good)}`);
  return (
    <Section title="Hold" aside={`${whole(hold.used)} of ${whole(hold.capacity)}`}>
      {lots.length === 0 && <p>She is in ballast.</p>}
      <ul class="rows">
        {lots.map(([good, amount]) => (
          <Row key={good} aside={whole(amount)}>
            {titled(good)}
          </Row>
        ))}
        {mail.map((port, index) => (
          <Row
            key={index}
            aside={
              <>
                for <Link kind="port" to={port} />
              </>
            }
          >
            A dispatch
          </Row>
        ))}
      </ul>
      <Note>Her own stores: {carried.join(", ") || "none"}.</Note>
    </Section>
  );
}

function Service({ ship: { squadron, troops, foes } }: { ship: Ship }) {
  const enemies = foes.flatMap((id) => realms.value.get(id ?? -1) ?? []);
  return (
    <>
      {enemies.length > 0 && (
        <Note>
          By her last news, her realm is at war with <Links kind="realm" to={enemies} />.
        </Note>
      )}
      {squadron && (
        <Section title="Her squadron">
          <Squadrons all={[squadron]} />
        </Section>
      )}
      {troops.length > 0 && (
        <Section title="Troops aboard">
          <Companies all={troops} />
        </Section>
      )}
    </>
  );
}

export function Aboard({ ship }: { ship: Ship }) {
  return (
    <>
      <Figures
        of={[
          ["Purse", whole(ship.gold)],
          ["Victuals", days(ship.crew.food_days)],
          ["Guns", `${ship.guns} of ${ship.gun_ports}`],
        ]}
      />
      <Service ship={ship} />
      <Captain ship={ship} />
      <Condition ship={ship} />
      <Hold ship={ship} />
    </>
  );
}
