// All that is hers, wherever it lies.
import type { Helm, PortHolding } from "@spindrift/client";
import { liveHref } from "../../state/address";
import { Fold } from "../../ui/Fold";
import { counted, days, spaced, spell, whole } from "../../ui/format";
import { Figures, Note } from "../../ui/layout";
import { Link } from "../../ui/links";
import { AbsenceReport } from "./Absence";
import { Fleet } from "./Fleet";
import { Names, nameText, OfficeHeld } from "./Offices";
import { StandingOrders } from "./StandingOrders";

function Holding({ port, deposit, loan, loan_days_left, warehouse_room, goods, shares }: PortHolding) {
  const stored = goods.map(({ good, quantity }) => `${quantity} ${spaced(good)}`).join(", ");
  return (
    <li>
      <span>
        <Link kind="port" to={port} />
        {deposit > 0 && <small>{whole(deposit)} gold on deposit</small>}
        {loan > 0 && (
          <small>
            {whole(loan)} gold owed, due in {days(loan_days_left ?? 0)}
          </small>
        )}
        {warehouse_room > 0 && (
          <small>
            A warehouse for {whole(warehouse_room)}, {stored ? `with ${stored}` : "empty"}
          </small>
        )}
        {shares.map(({ good, held }) => (
          <small key={good}>
            {counted(held, "share")} in its {spaced(good)} workshop
          </small>
        ))}
      </span>
    </li>
  );
}

function plan({ laid_up, standing_orders: { lay_up_days } }: Helm["player"]): string {
  if (laid_up) return "laid up";
  return lay_up_days === null ? "never laid up" : `laid up after ${days(lay_up_days)}`;
}

export function Affairs({ helm }: { helm: Helm }) {
  const { player, fleet, holdings, absence } = helm;
  const names = player.names.map(({ name }) => name);
  return (
    <>
      <Figures
        of={[
          ["Worth", whole(player.worth)],
          ["Fame", whole(player.fame)],
          ["Infamy", whole(player.infamy)],
        ]}
      />
      <p>
        <a class="action" href={liveHref({ page: "leaderboard" })}>
          See the leaderboard
        </a>
      </p>
      <Fold title="When you are away" aside={plan(player)}>
        <StandingOrders helm={helm} />
      </Fold>
      {absence && (
        <Fold title="Your last absence" aside={spell(absence.began_tick, absence.ended_tick)}>
          <AbsenceReport {...absence} />
        </Fold>
      )}
      <Fold title="Fleet" aside={`${fleet.length} of ${helm.most_consorts}`}>
        <Fleet helm={helm} />
      </Fold>
      <Fold title="Holdings" aside={holdings.length ? `in ${counted(holdings.length, "port")}` : "none"}>
        {holdings.length === 0 && (
          <Note>Deposits, loans, warehouses and shares are had at a quay, under Town.</Note>
        )}
        <ul class="rows">
          {holdings.map((holding) => (
            <Holding key={holding.port.id} {...holding} />
          ))}
        </ul>
      </Fold>
      <Fold title="Your name" aside={names.length ? `at best ${nameText(Math.max(...names))}` : "unknown"}>
        <Names {...helm} />
      </Fold>
      {player.office && (
        <Fold title="Your office" aside={player.office.office}>
          <OfficeHeld {...helm} />
        </Fold>
      )}
    </>
  );
}
