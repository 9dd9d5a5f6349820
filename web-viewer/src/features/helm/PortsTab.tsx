import type { Helm, KnownPort } from "@spindrift/client";
import { useEffect } from "preact/hooks";
import { picking } from "../../state/helm";
import { days, percent, spaced, whole } from "../../ui/format";
import { Note, Section } from "../../ui/layout";
import { Link } from "../../ui/links";
import { OrderButton } from "../../ui/OrderButton";
import type { Aboard } from "./aboard";
import { legBetween, legText, priceHeard } from "./reckoning";
import { VoyagePlanner } from "./VoyagePlanner";

function hearsay({ cargo }: Helm, port: KnownPort): string {
  const { news } = port;
  if (!news) return "No news";
  const worth = cargo.reduce((sum, { good, quantity }) => sum + quantity * priceHeard(port, good), 0);
  return [
    `${news.hearsay ? "Hearsay" : "Seen"}, ${days(news.age_days)} old`,
    news.haven && "a pirate haven",
    news.danger > 0 && `danger ${percent(news.danger)}`,
    news.contract && `a contract for ${spaced(news.contract)}`,
    worth >= 1 && `your cargo about ${whole(worth)} gold`,
  ]
    .filter(Boolean)
    .join("; ");
}

function PickAPlace() {
  // Out of sight it would send her to sea unawares.
  useEffect(() => () => (picking.value = false), []);
  return (
    <>
      <button type="button" aria-pressed={picking.value} onClick={() => (picking.value = !picking.value)}>
        Travel to a place on the chart
      </button>
      {picking.value && (
        <Note>Choose the place. To think better of it, press the button again, or Escape.</Note>
      )}
    </>
  );
}

export function PortsTab({ helm, ship }: Aboard) {
  const ports = helm.ports
    .filter(({ id }) => id !== helm.port?.id)
    .sort((a, b) => legBetween(ship, a).distance - legBetween(ship, b).distance);
  return (
    <>
      <PickAPlace />
      <VoyagePlanner helm={helm} ports={ports} hold={ship.hold} />
      <Section title="Ports you know of">
        <ul class="listed">
          {ports.map((port) => (
            <li key={port.id}>
              <span>
                <Link kind="port" to={port} /> <small>{legText(legBetween(ship, port))}</small>
                <small class="line">{hearsay(helm, port)}</small>
              </span>
              <OrderButton
                intent={{ kind: "travel", port: port.id }}
                refusal={port.refusal}
                label={`Travel to ${port.name}`}
              >
                Travel
              </OrderButton>
            </li>
          ))}
        </ul>
      </Section>
    </>
  );
}
