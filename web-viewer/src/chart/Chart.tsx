import type { ReadonlySignal } from "@preact/signals";
import { useLayoutEffect, useRef } from "preact/hooks";
import { select, selection } from "../state/selection";
import { isSame } from "../state/subjects";
import { camera } from "./camera";
import { stack, type Strata } from "./layers/stack";
import { hovered } from "./model/subjects";
import { pick, type Tool } from "./picking";
import { Renderer } from "./renderer";

/** How far a pointer may miss, in pixels. */
const slack = { mouse: 12, touch: 24 };

interface Props {
  layers: Strata;
  /** Each is offered a click in turn. One that none takes selects. */
  tools: Tool[];
  /** Something else fills the screen, so the chart need not be drawn. */
  covered: ReadonlySignal<boolean>;
}

export function Chart({ layers, tools, covered }: Props) {
  const ground = useRef<HTMLCanvasElement>(null);
  const surface = useRef<HTMLCanvasElement>(null);
  const renderer = useRef<Renderer>();

  useLayoutEffect(() => {
    const canvas = surface.current!;
    renderer.current = new Renderer(ground.current!, canvas, stack(layers), covered);
    camera.attach(canvas);
    const fit = () => camera.resize(canvas.clientWidth, canvas.clientHeight);
    fit();
    new ResizeObserver(fit).observe(canvas);
  }, []);

  function aim(event: MouseEvent) {
    const scene = renderer.current?.scene;
    const point = camera.toWorld({ x: event.offsetX, y: event.offsetY });
    const byTouch = matchMedia("(pointer: coarse)").matches;
    return { point, target: scene ? pick(scene, point, byTouch ? slack.touch : slack.mouse) : null };
  }

  function hover(event: PointerEvent) {
    if (event.pointerType !== "mouse" || event.buttons) return;
    const { target } = aim(event);
    if (!isSame(target, hovered.value)) hovered.value = target;
  }

  return (
    <div class="chart">
      <canvas ref={ground} aria-hidden="true" />
      <canvas
        ref={surface}
        role="img"
        aria-label="Chart of the sea. Search and the almanac reach every port and ship on it."
        class={hovered.value ? "pointing" : ""}
        onPointerMove={hover}
        onPointerLeave={() => (hovered.value = null)}
        onClick={(event) => {
          const click = aim(event);
          if (!tools.some((tool) => tool(click)) && (click.target || selection.value)) select(click.target);
        }}
      />
    </div>
  );
}
