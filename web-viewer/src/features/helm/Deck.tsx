// What the Helm holds: signing on, her ship, or the want of one.
import type { Helm } from "@spindrift/client";
import { liveHref } from "../../state/address";
import { helm } from "../../state/helm";
import { hrefOf, selecting } from "../../state/selection";
import { rewound } from "../../state/worlds";
import { days, spaced, whole } from "../../ui/format";
import { Figures } from "../../ui/layout";
import { PlayerLink } from "../../ui/links";
import { OrderButton } from "../../ui/OrderButton";
import { type Tab, Tabs } from "../../ui/Tabs";
import { Affairs, Town, UnreadAbsence, unreadAbsence } from "../career";
import type { Aboard } from "./aboard";
import { HelmInThePast } from "./absence";
import { FirstVoyage } from "./FirstVoyage";
import { Incidents, UnreadIncidents } from "./Incidents";
import { LogTab } from "./LogTab";
import { PortsTab } from "./PortsTab";
import { QuayTab } from "./QuayTab";
import { legText } from "./reckoning";
import { Foe, SeaControls } from "./SeaControls";
import { ShipTab, Token } from "./ShipTab";
import { SignOn } from "./SignOn";

const tabs: Tab<Aboard>[] = [
  { name: "quay", label: "Quay", Panel: QuayTab, offered: ({ helm }) => !!helm.port },
  { name: "town", label: "Town", Panel: Town, offered: ({ helm }) => !!helm.port },
  { name: "ports", label: "Ports", Panel: PortsTab },
  { name: "sea", label: "Sea", Panel: SeaControls },
  { name: "ship", label: "Ship", Panel: ShipTab },
  { name: "affairs", label: "Affairs", Panel: Affairs },
  { name: "log", label: "Log", Panel: LogTab },
];

function PassageReport({ helm: { passage, stops } }: Aboard) {
  const to = passage?.port ? { port: passage.port.id } : { point: { x: passage?.x, y: passage?.y } };
  const left = passage?.waypoints.reduce((sum, { distance }) => sum + distance, 0) ?? 0;
  const next = passage?.waypoints[0];
  return (
    <div class="passage">
      <p role="status" aria-label="Passage">
        {passage?.under_way ? `Bound for ${passage.port?.name ?? "open water"}.` : passage?.text}
      </p>
      {next && (
        <>
          <small class="line">
            Next mark {legText(next)}; {whole(left)} u in all
            {stops.length > 1 &&
              `; then ${stops
                .slice(1)
                .map(({ name }) => name)
                .join(", ")}`}
          </small>
          <OrderButton intent={{ kind: "steer", sail: 0 }}>Halt</OrderButton>
        </>
      )}
      {!next && stops.length > 0 && (
        <small class="line">Still to call at {stops.map(({ name }) => name).join(", ")}</small>
      )}
      {passage?.halt && passage.halt !== "arrived" && (
        <OrderButton intent={{ kind: "travel", ...to }} refusal={passage.refusal}>
          Resume
        </OrderButton>
      )}
    </div>
  );
}

function Deck(aboard: Aboard) {
  const { helm, ship } = aboard;
  return (
    <>
      <h2>
        <a href={hrefOf({ kind: "ship", id: ship.id })}>{ship.name}</a>
      </h2>
      <p class="note">
        <PlayerLink to={helm.player} />
        ’s {ship.role} {spaced(ship.hull_class)}. {ship.activity}
      </p>
      <Figures
        of={[
          ["Gold", whole(ship.gold)],
          ["Hold", `${ship.hold_used} of ${ship.hold}`],
          ["Food", days(ship.food_days)],
        ]}
      />
      <Foe />
      {(helm.player.helm === "mate" || helm.player.laid_up) && (
        <p class="passage">
          {helm.player.laid_up
            ? "She is laid up, and safe until you take the helm."
            : "The mate has been sailing her."}{" "}
          <OrderButton intent={{ kind: "hand_over", to: "captain" }}>Take the helm</OrderButton>
        </p>
      )}
      {unreadAbsence.value ? <UnreadAbsence helm={helm} /> : <UnreadIncidents player={helm.player} />}
      <FirstVoyage {...aboard} />
      <PassageReport {...aboard} />
      <Tabs label="Helm" keptIn="helm" tabs={tabs} props={aboard} />
    </>
  );
}

function Ashore(helm: Helm) {
  const { player } = helm;
  const lost = player.lost_ship;
  return (
    <>
      <h2>
        <PlayerLink to={player} />
      </h2>
      {lost && (
        <p>
          You have lost {lost.name ? `the ${lost.name}` : "your ship"}.{" "}
          <a href={liveHref({ ...selecting({ kind: "ship", id: lost.id }), at: null, tab: "log" })}>
            Read her log
          </a>
        </p>
      )}
      <Incidents of={player.incidents} />
      <p>Your backers will find you another sloop, but this time the purse is a loan.</p>
      <OrderButton intent={{ kind: "start_again" }}>Start again</OrderButton>
      {unreadAbsence.value && <UnreadAbsence helm={helm} />}
      <Token />
      <Affairs helm={helm} />
    </>
  );
}

export function Contents() {
  const known = helm.value;
  if (rewound.value) return <HelmInThePast />;
  if (!known) return <SignOn />;
  return known.ship ? <Deck helm={known} ship={known.ship} /> : <Ashore {...known} />;
}
