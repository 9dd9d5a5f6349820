// Orders that are given from another ship's or a port's own page.
import type { Mention } from "@spindrift/client";
import { helm } from "../../state/helm";
import { OrderButton } from "../../ui/OrderButton";

export function TravelHere({ port }: { port: Mention }) {
  if (!helm.value?.ship || helm.value.port?.id === port.id) return null;
  const { ports, refusals } = helm.value;
  const refusal = ports.find(({ id }) => id === port.id)?.refusal ?? refusals.steer;
  return (
    <OrderButton intent={{ kind: "travel", port: port.id }} refusal={refusal}>
      Travel here
    </OrderButton>
  );
}

export function AttackHer({ ship }: { ship: Mention }) {
  const sail = helm.value?.sails.find(({ id }) => id === ship.id);
  if (!sail) return null;
  return (
    <OrderButton intent={{ kind: "attack", target: sail.id }} refusal={sail.refusal}>
      Attack
    </OrderButton>
  );
}
