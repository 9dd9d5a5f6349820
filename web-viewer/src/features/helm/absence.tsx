// The live sea does not wait for a captain who is in a drill or a rewind. She is warned before she leaves it,
// and told what becomes of her ship, both meanwhile and when she is back.
import { signal } from "@preact/signals";
import type { Player } from "@spindrift/client";
import { helm, helmShown } from "../../state/helm";
import { sideKey } from "../../state/live";
import { returnToNow, side } from "../../state/worlds";
import { useAnswer } from "../../ui/asking";
import { Note } from "../../ui/layout";
import { OrderButton } from "../../ui/OrderButton";
import { Incidents, latestTick, since } from "./Incidents";

/** The player as she was when this page left the live sea, until it has heard of her again. */
const left = signal<Player | null>(null);

const mateTookOver = (before: Player, now: Player) => before.helm === "captain" && now.helm === "mate";

/** What the live sea last said of her. */
let live: Player | null = null;

helm.subscribe((known) => {
  if (side.peek()) return;
  const before = left.peek();
  live = known?.player ?? null;
  // A drill's last frames may come after it is left, and its captain is another.
  if (!before || live?.name !== before.name) return;
  left.value = null;
  if (mateTookOver(before, live) || latestTick(live) > latestTick(before)) helmShown.value = true;
});
sideKey.subscribe((key) => {
  if (key && !left.peek()) left.value = live;
});

/** Shown before she leaves. */
export function ShipLeftBehind() {
  if (side.value) return <Meanwhile />;
  const { ship, port, player } = helm.value ?? {};
  if (!ship) return null;
  const byHand = player?.helm === "captain";
  return (
    <div class="incident" role="note" aria-label="Your own ship">
      <p>
        The sea does not wait while you drill. Your {ship.name}{" "}
        {port ? `lies at ${port.name}` : "is at sea, where she can be attacked"}.{" "}
        {byHand ? "If you are gone long, the mate will take" : "The mate has"} her helm, and the use of your
        purse.
      </p>
      {byHand && !port && (
        <OrderButton intent={{ kind: "hand_over", to: "mate" }}>Give the mate the helm now</OrderButton>
      )}
    </div>
  );
}

/** Asks without her token, which would tell the server that she is still on deck. */
export function Meanwhile() {
  const before = left.value;
  const { reply: now } = useAnswer(before && `players/${before.id}`, { side: "" }, { live: true });
  if (!before?.ship || !now) return null;
  const incidents = since(latestTick(before), now);
  if (!incidents.length && !mateTookOver(before, now)) return null;
  return (
    <section aria-label="In the live sea">
      <Note>
        Meanwhile, in the live sea
        {now.helm === "nobody" && `, you have lost the ${before.ship.name}`}
        {now.helm === "mate" && `, the mate has the helm of your ${before.ship.name}`}
        {incidents.length ? ":" : "."}
      </Note>
      <Incidents of={incidents} linked={false} />
    </section>
  );
}

export function HelmInThePast() {
  return (
    <>
      <p>This is a rewind, and the past takes no orders. The live sea goes on without you.</p>
      <button type="button" onClick={returnToNow}>
        Go back to the helm
      </button>
      <Meanwhile />
    </>
  );
}
