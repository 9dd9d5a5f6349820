import type { MiracleKind } from "@spindrift/client";
import { titled } from "../../ui/format";
import type { Shown } from "./record";
import { cast, isVisitor, readied } from "./state";
import { Visitor } from "./Visitor";

const kinds: MiracleKind[] = ["rain", "food"];
const startingPower = 8;

function Power({ power }: { power: number }) {
  return (
    <span
      class="power"
      role="img"
      aria-label={`${power} of ${startingPower} power left`}
      title="Power, which never renews"
    >
      {Array.from({ length: startingPower }, (_, pip) => (
        <i key={pip} class={pip < power ? "held" : ""} />
      ))}
    </span>
  );
}

/** The hamlets are offered by name, for a keyboard and for a thumb. */
function Aiming({ visitation, miracle }: Shown & { miracle: MiracleKind }) {
  return (
    <p class="aiming card">
      <span>Choose any spot, or</span>
      {visitation.hamlets.map(({ id, name, centre }) => (
        <button
          key={id}
          aria-label={`Cast ${miracle} on ${name}`}
          onClick={() => cast(visitation, miracle, centre.x, centre.y)}
        >
          {name}
        </button>
      ))}
    </p>
  );
}

export function Casting({ visitation }: Shown) {
  const { power, ground, player, visitor } = visitation;
  return (
    <div class="casting card" role="group" aria-label="Miracles">
      {isVisitor(visitation) ? (
        kinds.map((kind) => (
          <button
            key={kind}
            aria-pressed={readied.value === kind}
            disabled={ground.costs[kind] > power}
            onClick={() => (readied.value = readied.value === kind ? null : kind)}
          >
            {titled(kind)} <small>costs {ground.costs[kind]}</small>
          </button>
        ))
      ) : (
        <span class="watching">
          Only {visitor ? <Visitor player={player} name={visitor} /> : "the admin"} may cast
        </span>
      )}
      <Power power={power} />
      {readied.value && <Aiming visitation={visitation} miracle={readied.value} />}
    </div>
  );
}
