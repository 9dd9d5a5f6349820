// What happened while the mate had her, or she lay laid up.
import type { Absence, Helm } from "@spindrift/client";
import { counted, dayOf, days, pennies, signedPennies, whole } from "../../ui/format";
import { Note, Section } from "../../ui/layout";
import { Told } from "../../ui/links";
import { noteAbsence } from "./homecoming";

function Accounts({ opening_gold, lines, closing_gold, ended_tick }: Absence) {
  return (
    <table class="sheet accounts" aria-label="Accounts">
      <thead>
        <tr>
          <th scope="row">Gold when you left</th>
          <td>{pennies(opening_gold)}</td>
        </tr>
      </thead>
      <tbody>
        {lines.map(({ heading, label, gold }) => (
          <tr key={heading}>
            <th scope="row">{label}</th>
            <td class={gold > 0 ? "good" : "bad"}>{signedPennies(gold)}</td>
          </tr>
        ))}
      </tbody>
      <tfoot>
        <tr>
          <th scope="row">{ended_tick === null ? "Gold now" : "Gold when you came back"}</th>
          <td>{pennies(closing_gold)}</td>
        </tr>
      </tfoot>
    </table>
  );
}

export function AbsenceReport(absence: Absence) {
  const { calls, ships_lost, opening_worth, closing_worth, incidents } = absence;
  return (
    <>
      <p>
        In {days(absence.days)} your ships made {calls ? counted(calls, "call") : "no call"} at a port, and
        you lost {ships_lost ? counted(ships_lost, "ship") : "no ship"}. Your worth went from{" "}
        {whole(opening_worth)} to {whole(closing_worth)}.
      </p>
      <Accounts {...absence} />
      <Note>Gold is what lies in your purses and banks. Worth adds your property, less your debts.</Note>
      {incidents.length > 0 && (
        <ol class="rows" aria-label="What befell">
          {incidents.map((incident, place) => (
            <li key={place}>
              <span>
                <span class="day">Day {dayOf(incident.tick)}</span> <Told prose={incident} />
              </span>
            </li>
          ))}
        </ol>
      )}
    </>
  );
}

export function UnreadAbsence({ helm: { absence } }: { helm: Helm }) {
  if (!absence) return null;
  return (
    <Section title="While you were away" aside={`from day ${dayOf(absence.began_tick)}`}>
      <AbsenceReport {...absence} />
      <p>
        <button type="button" onClick={noteAbsence}>
          Put the accounts away
        </button>
      </p>
    </Section>
  );
}
