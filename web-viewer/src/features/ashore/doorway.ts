// How the chart shows a visitation, and leads into it and out again.
import { effect } from "@preact/signals";
import type { Visitation } from "@spindrift/client";
import { ink, line } from "../../chart/art/strokes";
import { camera } from "../../chart/camera";
import { escorting } from "../../chart/escort";
import { distance, fullTurn } from "../../chart/model/geometry";
import type { Scene } from "../../chart/model/scene";
import { sea } from "../../chart/model/sea";
import { type Changes, go } from "../../state/address";
import { directing, following } from "../../state/lenses";
import { type Entry, sideKey } from "../../state/live";
import { useAnswer } from "../../ui/asking";
import { aboard, isAshore, landingAt, listed, recordId, streamed, watchedPort } from "./state";

const rays = 36;
const fillsScreenAt = 0.36;
const closeEnoughScale = 5.5;
const offshoreSpan = 800;

/** A glory, as old charts put about a holy place. */
export function drawGlories({ pen, colours, scale, sea: known, seconds }: Scene): void {
  ink(pen, colours.gold, 1.6);
  for (const { port: id, ended } of listed.value) {
    const port = known.ports.get(id!);
    if (!port || ended) continue;
    const inner = port.shore * scale + 6;
    const [x, y] = [port.x * scale, port.y * scale];
    for (let ray = 0; ray < rays; ray++) {
      const angle = (ray / rays) * fullTurn + seconds / 20;
      const outer = inner + (ray % 2 ? 4 : 9) + inner * (ray % 2 ? 0.08 : 0.2);
      const [across, down] = [Math.cos(angle), Math.sin(angle)];
      line(pen, x + across * inner, y + down * inner, x + across * outer, y + down * outer);
    }
  }
}

/** The visited island that fills the screen, if one does. */
function loomingPort(): number | undefined {
  const shot = camera.shot();
  return listed.value.find(({ port: id, ended }) => {
    const port = sea.peek().ports.get(id!);
    if (!port || ended || distance(port, shot) > port.shore + shot.span / 3) return false;
    return port.shore / shot.span > fillsScreenAt || camera.scale > closeEnoughScale;
  })?.port as number | undefined;
}

/** What happened ashore is watched from there. */
export function sceneOf({ kind, port }: Pick<Entry, "kind" | "port">): Changes {
  return port != null && ["miracle", "visitation_ended"].includes(kind) ? landingAt(port) : aboard;
}

/** The visitation that the address names. Once a port has rested, its latest is only in the world file. */
export function useVisitation(): { visitation?: Visitation | null; error?: string; unvisited: boolean } {
  const port = watchedPort.value;
  const inFile = recordId.value === null && !listed.value.some((one) => one.port === port);
  // The file also holds what a rewind has yet to come to.
  const asking = inFile && sideKey.value === null;
  const latest = useAnswer(asking ? "visitations" : null, { port, limit: 1 });
  const id = recordId.value ?? latest.reply?.items[0]?.id;
  const kept = useAnswer(id === undefined ? null : `visitations/${id}`);
  return {
    visitation: id === undefined ? streamed.value : kept.reply,
    error: latest.error ?? kept.error,
    unvisited: inFile && (!asking || latest.reply?.items.length === 0),
  };
}

export function backToSea(): void {
  const port = sea.peek().ports.get(watchedPort.peek() ?? -1);
  go({ ...aboard, ...(port && { at: [port.x, port.y, offshoreSpan].map(Math.round).join() }) });
}

// Only the moment of coming close opens the scene, so that Back does not lead straight into it again.
let loomed: number | undefined;
effect(() => {
  void camera.moves.value;
  const port = loomingPort();
  const arriving = port !== undefined && port !== loomed;
  loomed = port;
  const led = following.peek() || directing.peek() || escorting.peek();
  if (arriving && !isAshore.peek() && !led) go(landingAt(port));
});
