import type { Helm, KnownPort } from "@spindrift/client";
import { useState } from "preact/hooks";
import { OrderButton } from "../../ui/OrderButton";
import { type StopDraft, Stops, stopsOf } from "../../ui/Stops";

export function VoyagePlanner({ helm, ports, hold }: { helm: Helm; ports: KnownPort[]; hold: number }) {
  const [drafts, setDrafts] = useState<StopDraft[]>([]);
  return (
    <details>
      <summary>Plan a voyage</summary>
      <Stops helm={helm} ports={ports} hold={hold} drafts={drafts} set={setDrafts} />
      <OrderButton intent={{ kind: "plan_voyage", stops: stopsOf(drafts) }}>Sail this voyage</OrderButton>
    </details>
  );
}
