// Squadrons, companies and battles, as the pages of wars, realms, ports and ships show them.
import type { Battle, Camp, Company, Leader, Mention, Squadron } from "@spindrift/client";
import { counted, dayOf, percent, spaced, titled, whole } from "./format";
import { RealmLink } from "./heraldry";
import { Row, Section, Tag } from "./layout";
import { Link, Links, PersonLink, Told } from "./links";
import { camps, SideBySide, type SideRow } from "./sides";

export const men = (count: number) => `${whole(count)} ${Math.round(count) === 1 ? "man" : "men"}`;

export function Commander({ rank, of }: { rank: string; of: Leader }) {
  return (
    <>
      {rank} <PersonLink to={of} />
      {of.traits.length > 0 && ` (${of.traits.map(spaced).join(", ")})`}
    </>
  );
}

export function Squadrons({ all }: { all: Squadron[] }) {
  return (
    <ul class="rows">
      {all.map(({ id, realm, admiral, orders, ships, troops, sailed }) => (
        <Row key={id} aside={`${ships.length} sail`}>
          {realm ? <RealmLink to={realm} /> : "Of a realm that has ended"}
          <div>
            <Told prose={orders} />
          </div>
          <small>
            Sailed on day {dayOf(sailed)}
            {admiral && (
              <>
                {" "}
                under <Commander rank="Admiral" of={admiral} />
              </>
            )}
            {troops > 0 && `, and has ${men(troops)} aboard`}.
          </small>
          <small>
            In line: <Links kind="ship" to={ships} />
          </small>
        </Row>
      ))}
    </ul>
  );
}

export function Companies({ all }: { all: Company[] }) {
  return (
    <ul class="rows">
      {all.map((company, index) => (
        <Row key={index} aside={men(company.men)}>
          {company.realm ? (
            <>
              <RealmLink to={company.realm} /> {spaced(company.kind)}
            </>
          ) : (
            titled(company.kind)
          )}
          {company.rebels && <Tag tone="bad">Rebels</Tag>}
          {company.levy && <Tag tone="plain">Levy</Tag>}
          <small>
            Organisation {percent(company.organisation)}, experience {percent(company.experience)}
            {company.dug_in > 0 && `, dug in +${company.dug_in}`}
          </small>
          {company.general && (
            <small>
              Under <Commander rank="General" of={company.general} />
            </small>
          )}
        </Row>
      ))}
    </ul>
  );
}

/** A battle gives its realms by id, so `realms` names those that may have fought it. */
export function BattleReport({ battle, realms }: { battle: Battle; realms: Mention[] }) {
  const { at_sea: atSea, port, victor } = battle;
  const nameOf = (camp: Camp) => {
    const { realm } = battle[camp];
    return realm === null ? "The rebels" : (realms.find(({ id }) => id === realm)?.name ?? `The ${camp}`);
  };
  const amount = (count: number) => (atSea ? counted(count, "ship") : men(count));
  const rows: SideRow[] = [
    ["Engaged", (camp) => amount(battle[camp].engaged)],
    [atSea ? "Sunk or taken" : "Killed", (camp) => whole(battle[camp].lost)],
  ];
  if (atSea) rows.push(["Hulls’ damage", (camp) => battle[camp].harm.toFixed(1)]);
  const leaderOf = (camp: Camp) => (
    <PersonLink to={{ id: battle[camp].leader_id, name: battle[camp].leader ?? "None" }} />
  );
  if (camps.some((camp) => battle[camp].leader)) rows.unshift([atSea ? "Admiral" : "General", leaderOf]);
  const title = `Battle ${atSea ? "off" : "of"} ${port.name}`;
  return (
    <Section title={title} aside={`day ${dayOf(battle.began_tick)}`}>
      <p>
        {victor ? `${nameOf(victor)} won` : "It is being fought"} {atSea ? "at sea, off " : "ashore, at "}
        <Link kind="port" to={port} />.
      </p>
      <SideBySide label={title} head={nameOf} rows={rows} />
    </Section>
  );
}
