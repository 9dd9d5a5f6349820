// The drill in hand, and the reports of this visit.
import { effect, signal } from "@preact/signals";
import type { DrillReport, DrillSetup, DrillStatus } from "@spindrift/client";
import { camera } from "../../chart/camera";
import { amend, type Changes, go } from "../../state/address";
import { tracked } from "../../state/lenses";
import { worldId } from "../../state/live";
import { announce } from "../../state/notice";
import { selection } from "../../state/selection";
import { request } from "../../state/session";
import { naming } from "../../state/subjects";
import { drilling, drillLeavingListeners, enterDrill } from "../../state/worlds";

const pollMs = 250;
const mostReports = 50;
const fightSpan = 1100;
// Ships close in a second or two at the sea's own pace, which is too quick for a hand on the wheel.
const speedByHand = 0.25;

export const status = signal<DrillStatus | null>(null);
/** Newest first. */
export const reports = signal<{ number: number; report: DrillReport }[]>([]);

let reportsSeen = 0;
/** Where the viewer was in the live sea, to be put back there. */
let left: { world: string | null; port?: number; address: Changes } | null = null;

function fileReports(next: DrillStatus): void {
  // An answer that was on its way when the drill was ended may bring reports that have come since.
  const fresh = next.reports.slice(Math.max(0, next.reports.length - (next.reports_made - reportsSeen)));
  reportsSeen = next.reports_made;
  for (const report of fresh) {
    const number = (reports.peek()[0]?.number ?? 0) + 1;
    reports.value = [{ number, report }, ...reports.peek()].slice(0, mostReports);
  }
}

function take(next: DrillStatus): void {
  const before = status.peek();
  fileReports(next);
  status.value = next;
  if (next.ship && (!before || next.ship.id !== tracked.peek()?.id))
    tracked.value = { kind: "ship", id: next.ship.id };
  if (next.ship && !before) {
    camera.onGesture(false); // or the chart would look for a scene of its own to open on
    camera.jumpTo({ x: next.ship.x, y: next.ship.y, span: camera.spanToFit(fightSpan) });
  }
  if (next.phase === "over" && before?.phase !== "over") go({ page: "drill-reports" });
}

/** Counts the drills begun, so that an answer about an earlier one is dropped. */
let turn = 0;

function ask(type: "drill_status" | "drill_quit"): void {
  const asked = turn;
  request(type, { reports_seen: reportsSeen }).then(
    (ack) => asked === turn && drilling.peek() && take(ack),
    () => {}, // the drill has ended, which is told another way
  );
}

export const quitDrill = () => ask("drill_quit");

/** The drill goes with its world, so the fight in hand is reported on first. */
function abandon(): void {
  if (status.peek()?.phase === "over") return;
  request("drill_quit", { reports_seen: reportsSeen }).then(
    (ack) => {
      fileReports(ack);
      announce("You left the drill, which has ended it. Its report is kept under Drills.");
    },
    () => {}, // it had ended already, which is told another way
  );
}

export async function beginDrill(setup: DrillSetup): Promise<void> {
  if (!drilling.peek()) {
    const subject = selection.peek();
    const at = new URLSearchParams(location.hash.slice(1)).get("at");
    const port = subject?.kind === "port" ? subject.id : undefined;
    left = { world: worldId.peek(), port, address: { at, ...naming(subject) } };
  }
  const speed = setup.helm === "you" ? speedByHand : 1;
  await enterDrill({ setup, port: left?.port, speed, paused: true });
  turn++;
  reportsSeen = 0;
  status.value = null;
  go({ page: null });
}

export function startDrills(): void {
  drillLeavingListeners.push(abandon);
  effect(() => {
    if (!drilling.value) {
      status.value = tracked.value = null;
      return;
    }
    const timer = setInterval(() => status.peek()?.phase === "over" || ask("drill_status"), pollMs);
    return () => clearInterval(timer);
  });
  worldId.subscribe((world) => world === left?.world && amend(left.address));
}
