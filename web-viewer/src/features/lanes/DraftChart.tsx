import { type Signal, useSignal } from "@preact/signals";
import type { DraftIsland } from "@spindrift/client";
import { useRef } from "preact/hooks";
import { clamp, distance, fullTurn, type Point } from "../../chart/model/geometry";
import { type Draft, drafting, isLocked, movePort } from "./draft";

const slackPixels = 4;
const mostNamed = 30;

function outlineOf({ coast }: DraftIsland): string {
  const corner = (reach: number, index: number) => {
    const angle = (index / coast.length) * fullTurn;
    return [Math.cos(angle), Math.sin(angle)].map((part) => Math.round(part * reach)).join();
  };
  return coast.map(corner).join(" ");
}

/** Zoomed in, it is centred on the port that was chosen at the time, as far as the edges allow. */
function frameOf({ width, height }: Draft, zoom: number, centre: Point): number[] {
  const [across, down] = [width / zoom, height / zoom];
  return [
    clamp(centre.x - across / 2, 0, width - across),
    clamp(centre.y - down / 2, 0, height - down),
    across,
    down,
  ];
}

interface Props {
  draft: Draft;
  chosen: Signal<number>;
  zoom: number;
  centre: Point;
}

export function DraftChart({ draft, chosen, zoom, centre }: Props) {
  const sheet = useRef<SVGSVGElement>(null);
  const grip = useRef<{ pixel: Point; offset: Point } | null>(null);
  const carried = useSignal<Point | null>(null);

  const pointOf = ({ clientX, clientY }: PointerEvent) =>
    new DOMPoint(clientX, clientY).matrixTransform(sheet.current!.getScreenCTM()!.inverse());

  function pickUp(event: PointerEvent, island: DraftIsland): void {
    if (drafting.value) return;
    chosen.value = island.id;
    if (isLocked(draft.terms, island.id)) return;
    const { x, y } = pointOf(event);
    grip.current = {
      pixel: { x: event.clientX, y: event.clientY },
      offset: { x: island.x - x, y: island.y - y },
    };
    sheet.current!.setPointerCapture(event.pointerId);
  }

  function carry(event: PointerEvent): void {
    if (!grip.current) return;
    const { pixel, offset } = grip.current;
    if (!carried.value && distance(pixel, { x: event.clientX, y: event.clientY }) < slackPixels) return;
    const { x, y } = pointOf(event);
    carried.value = { x: clamp(x + offset.x, 0, draft.width), y: clamp(y + offset.y, 0, draft.height) };
  }

  async function putDown(): Promise<void> {
    if (!grip.current) return;
    grip.current = null;
    if (carried.value) await movePort(draft.terms, chosen.value, carried.value);
    carried.value = null;
  }

  const letters = draft.width / zoom / 60;
  return (
    <svg
      ref={sheet}
      class="draft-chart"
      role="img"
      aria-label="Draft of the sea"
      aria-busy={drafting.value}
      viewBox={frameOf(draft, zoom, centre).join(" ")}
      font-size={letters}
      onPointerMove={carry}
      onPointerUp={() => void putDown()}
      onPointerCancel={() => (grip.current = carried.value = null)}
    >
      <rect width={draft.width} height={draft.height} />
      <path d={draft.lanes.map((run) => `M${run.join(" ")}`).join("")} />
      {draft.wild_isles.map((isle) => (
        <polygon
          key={isle.id}
          class="wild"
          transform={`translate(${isle.x} ${isle.y})`}
          points={outlineOf(isle)}
        >
          <title>{isle.name}, a wild isle</title>
        </polygon>
      ))}
      {draft.ports.map((island) => {
        const isChosen = island.id === chosen.value;
        const locked = isLocked(draft.terms, island.id);
        const { x, y } = (isChosen && carried.value) || island;
        const reach = Math.max(...island.coast);
        return (
          <g
            key={island.id}
            class={`${locked ? "locked" : ""} ${isChosen ? "chosen" : ""}`}
            transform={`translate(${x} ${y})`}
            onPointerDown={(event) => pickUp(event, island)}
          >
            <title>{island.name}</title>
            <circle r={reach + letters / 2} />
            <polygon points={outlineOf(island)} />
            {(isChosen || locked || draft.ports.length / zoom ** 2 <= mostNamed) && (
              <text y={reach + letters * 1.4}>{island.name + (locked ? " (locked)" : "")}</text>
            )}
          </g>
        );
      })}
    </svg>
  );
}
