import type { Fealty, Port } from "@spindrift/client";
import { ago, dayOf, days, spaced, whole } from "../../ui/format";
import { moreIsBetter, Share } from "../../ui/gauges";
import { RealmLink } from "../../ui/heraldry";
import { Note, Row, Section } from "../../ui/layout";
import { Link } from "../../ui/links";

const tenures = { state: "Under the flag of ", colony: "A colony of ", protectorate: "A protectorate of " };

/** Whose it is, in a few words. A haven's byline says enough. */
export function Colours({ port: { id, fealty, haven, ruin, garrison } }: { port: Port }) {
  if (haven || ruin) return null;
  if (!fealty?.realm)
    return <p class="colours">{fealty ? "Loyal to a realm that has ended" : "A free port"}</p>;
  return (
    <p class="colours">
      {fealty.capital.id === id ? "Capital of " : tenures[garrison.tenure]}
      <RealmLink to={fealty.realm} />
      {garrison.occupier && (
        <>
          , occupied by <RealmLink to={garrison.occupier} />
        </>
      )}
    </p>
  );
}

function Ties({ port, fealty }: { port: Port; fealty: Fealty }) {
  const stored = Object.entries(fealty.stockpile).map(([good, amount]) => `${whole(amount)} ${spaced(good)}`);
  return (
    <>
      {fealty.capital.id !== port.id && (
        <>
          <Row aside={`${days(fealty.days_away)} away`}>
            Ruled from <Link kind="port" to={fealty.capital} />
          </Row>
          <Row
            aside={
              fealty.orders_sent === null ? "none has come" : `sent ${ago(fealty.orders_sent, port.tick)}`
            }
          >
            Orders
          </Row>
        </>
      )}
      <Row aside={<Share of={fealty.administration} judge={moreIsBetter} />}>Administration</Row>
      <Row aside={`${whole(fealty.chest)} gold`}>
        The crown’s chest
        {stored.length > 0 && <small>And in store: {stored.join(", ")}</small>}
      </Row>
    </>
  );
}

export function Allegiance({ port }: { port: Port }) {
  const { fealty } = port;
  const rivals = port.claims.filter(({ id }) => id !== port.realm);
  if (!fealty && rivals.length === 0) return null;
  return (
    <Section title="Allegiance" aside={fealty ? `since day ${dayOf(fealty.since)}` : undefined}>
      {fealty && !fealty.realm && <Note>Word that its realm has ended has yet to come.</Note>}
      <ul class="rows">
        {fealty && <Ties port={port} fealty={fealty} />}
        {rivals.map((realm) => (
          <Row key={realm.id} aside={<RealmLink to={realm} />}>
            Claimed by
          </Row>
        ))}
      </ul>
    </Section>
  );
}
