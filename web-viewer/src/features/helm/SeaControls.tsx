// The wheel, the sails and the guns.
import type { Helm, Objection, OwnShip, Sail } from "@spindrift/client";
import { helm, order } from "../../state/helm";
import { percent, spaced, titled } from "../../ui/format";
import { RealmLink } from "../../ui/heraldry";
import { Note, Section } from "../../ui/layout";
import { Link } from "../../ui/links";
import { OrderButton } from "../../ui/OrderButton";
import { degrees, legText } from "./reckoning";

const points = ["N", "NE", "E", "SE", "S", "SW", "W", "NW"];
const canvas = [
  ["Furl", 0],
  ["Half sail", 0.5],
  ["Full sail", 1],
] as const;

function Wheel({ ship, refusal }: { ship: OwnShip; refusal: Objection | null }) {
  const steer = (label: string, change: object, pressed?: boolean, style?: Record<string, string>) => (
    <button
      key={label}
      type="button"
      style={style}
      aria-pressed={pressed}
      aria-disabled={!!refusal}
      onClick={() => !refusal && void order({ kind: "steer", ...change })}
    >
      {label}
    </button>
  );
  return (
    <Section title="Wheel" aside={`Heading ${degrees(ship.heading)}`}>
      <div class="wheel">
        <div class="rose" role="group" aria-label="Course">
          <span class="needle" style={{ rotate: `${ship.heading}deg` }} />
          {points.map((point, index) =>
            steer(point, { heading: index * 45 }, undefined, { "--turn": `${index * 45}deg` }),
          )}
        </div>
        <div class="canvas" role="group" aria-label="Sail">
          {canvas.map(([label, sail]) => steer(label, { sail }, ship.sail === sail))}
        </div>
      </div>
      <div class="choices">
        {steer("To port", { heading: (ship.heading + 345) % 360 })}
        {steer("To starboard", { heading: (ship.heading + 15) % 360 })}
      </div>
      {refusal && <Note>{refusal.message}</Note>}
    </Section>
  );
}

function Sighted({ sail, engaged }: { sail: Sail; engaged: boolean }) {
  return (
    <li>
      <span>
        <Link kind="ship" to={sail} /> <small>{legText(sail)}</small>
        <small class={sail.enemy ? "line bad" : "line"}>
          {titled(sail.role)} {spaced(sail.hull_class)}, hull {percent(sail.hull)}, rig {percent(sail.rig)}
        </small>
        {sail.colours && (
          <small class="line">
            Under the flag of <RealmLink to={sail.colours} />
          </small>
        )}
      </span>
      {sail.enemy && (
        <OrderButton
          intent={{ kind: "attack", target: sail.id }}
          refusal={sail.refusal}
          label={`Attack ${sail.name}`}
          pressed={engaged}
        >
          Attack
        </OrderButton>
      )}
    </li>
  );
}

/** The enemy that she is fighting, or else the nearest. */
function foeOf({ ship, sails }: Helm): Sail | undefined {
  return sails.find(({ id }) => id === ship?.target) ?? sails.find(({ enemy }) => enemy);
}

/** Stands above everything else, since a fight will not wait for her to scroll. */
export function Foe() {
  const foe = helm.value && foeOf(helm.value);
  if (!foe) return null;
  return (
    <ul class="listed" aria-label="Enemy">
      <Sighted sail={foe} engaged={helm.value?.ship?.target === foe.id} />
    </ul>
  );
}

export function SeaControls() {
  if (!helm.value?.ship) return null;
  const { ship, guns, refusals } = helm.value;
  const foe = foeOf(helm.value);
  const sails = helm.value.sails.filter((sail) => sail !== foe);
  return (
    <div class="sea-controls">
      <Wheel ship={ship} refusal={refusals.steer} />
      <Section title="Guns" aside={`${ship.guns} of ${ship.gun_ports}`}>
        {guns && <Note>{guns.text}</Note>}
        <div class="choices" role="group" aria-label="Aim">
          {(["hull", "rig", "usual"] as const).map((at) => (
            <OrderButton key={at} intent={{ kind: "aim", at }} pressed={ship.aim === at}>
              {at === "usual" ? "As usual" : `At the ${at}`}
            </OrderButton>
          ))}
        </div>
        <OrderButton intent={{ kind: "break_off" }}>Break off</OrderButton>
        <OrderButton intent={{ kind: "strike" }}>Strike</OrderButton>
      </Section>
      <Section title={foe ? "Other sails in sight" : "Sails in sight"}>
        {!sails.length && <Note>None.</Note>}
        <ul class="listed">
          {sails.map((sail) => (
            <Sighted key={sail.id} sail={sail} engaged={ship.target === sail.id} />
          ))}
        </ul>
      </Section>
    </div>
  );
}
