import { liveHref } from "../../state/address";
import { drilling } from "../../state/worlds";
import type { Mention } from "../../stream/api";

export function DrillHere({ port }: { port: Mention }) {
  if (drilling.value) return null;
  return (
    <a class="action" href={liveHref({ page: "drills", port: port.id })}>
      Drill here
    </a>
  );
}
