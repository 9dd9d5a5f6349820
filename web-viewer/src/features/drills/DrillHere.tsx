import type { Mention } from "@spindrift/client";
import { liveHref } from "../../state/address";
import { drilling } from "../../state/worlds";

export function DrillHere({ port }: { port: Mention }) {
  if (drilling.value) return null;
  return (
    <a class="action" href={liveHref({ page: "drills", port: port.id })}>
      Drill here
    </a>
  );
}
