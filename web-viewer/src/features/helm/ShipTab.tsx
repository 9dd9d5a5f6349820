import { aboard } from "../../state/identity";
import { days, percent, price, titled, whole } from "../../ui/format";
import { Gauge, moreIsBetter } from "../../ui/gauges";
import { Note, Row, Section } from "../../ui/layout";
import { OrderButton } from "../../ui/OrderButton";
import type { Aboard } from "./aboard";
import { contractText } from "./QuayTab";
import { KeptCaptains } from "./SignOn";

export function Token() {
  const token = aboard.value?.token;
  if (!token) return null;
  return (
    <details>
      <summary>Your token</summary>
      <Note>
        It brings you back from another browser, or in the terminal. Whoever has it commands your ship.
      </Note>
      <input
        readOnly
        aria-label="Your token"
        value={token}
        onFocus={({ currentTarget }) => currentTarget.select()}
      />
      <KeptCaptains />
    </details>
  );
}

export function ShipTab({ helm, ship }: Aboard) {
  const { player, cargo, contract } = helm;
  return (
    <>
      <dl class="gauges">
        <Gauge label="Hull" share={ship.hull} judge={moreIsBetter} />
        <Gauge label="Rig" share={ship.rig} judge={moreIsBetter} />
        <Gauge label="Morale" share={ship.morale} judge={moreIsBetter} />
      </dl>
      <Section title="Hold">
        {!cargo.length && <Note>Empty.</Note>}
        <ul class="rows">
          {cargo.map(({ good, quantity, paid }) => (
            <Row key={good} aside={paid ? `${quantity}, bought at ${price(paid)}` : quantity}>
              {titled(good)}
            </Row>
          ))}
        </ul>
      </Section>
      <Section title="Papers">
        {contract && <p>{contractText(contract)}</p>}
        {ship.commission_days !== null && <p>Your commission has {days(ship.commission_days)} to run.</p>}
        {ship.bounty > 0 && <p class="bad">There is a bounty of {whole(ship.bounty)} gold on your ship.</p>}
        {player.debt > 0 && (
          <p>
            You owe {whole(player.debt)} gold. Your backers take {percent(player.repayment)} of each sale.
          </p>
        )}
        {player.furthest_wave > 0 && <p>Your furthest wave in a drill is {player.furthest_wave}.</p>}
        <Token />
      </Section>
      <Section title="Command">
        <OrderButton intent={{ kind: "repair" }}>{helm.port ? "Repair" : "Heave to and repair"}</OrderButton>
        {player.helm === "captain" && (
          <OrderButton intent={{ kind: "hand_over", to: "mate" }}>Give the mate the helm</OrderButton>
        )}
        <OrderButton
          intent={{ kind: "raise_black_flag" }}
          question="Turn pirate? Every lawful port will be closed to this ship for good."
        >
          Raise the black flag
        </OrderButton>
      </Section>
    </>
  );
}
