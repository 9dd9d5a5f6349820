// The chart alone, for a frame in another site's page. It never signs in, so no click on it can act for anyone.
import { signal } from "@preact/signals";
import { Chart } from "../chart/Chart";
import { Caption } from "../features/director";
import { liveHref } from "../state/address";
import { directing } from "../state/lenses";
import { layers } from "./additions";
import { Billboard } from "./Billboard";
import { Cartouche } from "./Cartouche";
import { Opening } from "./Opening";
import { ZoomControls } from "./ZoomControls";

const never = signal(false);
const selectNothing = [() => true];

export function Embed() {
  return (
    <main>
      <Chart layers={layers} tools={selectNothing} covered={never} />
      <div class="deck">
        <Opening />
        <Cartouche />
        <ZoomControls />
        {directing.value && <Caption />}
        <div class="messages">
          <Billboard />
        </div>
        <a class="way-in card" href={`./${liveHref({})}`} target="_blank" rel="noopener">
          Open the full chart
        </a>
      </div>
    </main>
  );
}
