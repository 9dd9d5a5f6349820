import { useLayoutEffect, useRef } from "preact/hooks";
import { inspected } from "../state/live";
import { selection, type Subject, wreckSite } from "../state/selection";
import { useAnswer } from "./asking";
import "./inspector.css";
import { Awaited } from "./parts/layout";
import { PortPage } from "./port/PortPage";
import { LostShipPage, ShipPage } from "./ship/ShipPage";
import type { LostShip, Port, Ship } from "./views";

// Long enough for the stream to answer first, and for a sinking to reach the chronicle.
const patienceMs = 700;

function Page({ kind, id }: Subject) {
  const streamed = inspected.value as Port | Ship | null;
  const latest = useRef(streamed);
  latest.current = streamed ?? latest.current;
  // The stream has nothing on a ship that is lost, or on an id that names nothing.
  const { reply, error } = useAnswer<LostShip | Port | Ship>(
    streamed ? null : `${kind}s/${id}`,
    {},
    { delayMs: patienceMs },
  );
  const lost = reply && "loss" in reply ? reply : null;
  useLayoutEffect(() => {
    wreckSite.value = lost?.loss ?? null;
    return () => void (wreckSite.value = null);
  }, [lost]);
  if (lost) return <LostShipPage ship={lost} />;
  if (error || !latest.current) return <Awaited error={error} />;
  return "ruler" in latest.current ? <PortPage port={latest.current} /> : <ShipPage ship={latest.current} />;
}

export function Inspector() {
  const subject = selection.value;
  return (
    subject && (
      <div class="panel inspected">
        <Page key={`${subject.kind}-${subject.id}`} {...subject} />
      </div>
    )
  );
}
