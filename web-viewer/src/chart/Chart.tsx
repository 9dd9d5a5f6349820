import { useLayoutEffect, useRef } from "preact/hooks";
import { camera } from "./camera";
import { pick } from "./picking";
import { Renderer } from "./renderer";
import { hovered, tools } from "./tools";

/** How far a pointer may miss, in pixels. */
const slack = { mouse: 12, touch: 24 };

export function Chart() {
  const ground = useRef<HTMLCanvasElement>(null);
  const surface = useRef<HTMLCanvasElement>(null);
  const renderer = useRef<Renderer>();

  useLayoutEffect(() => {
    const canvas = surface.current!;
    renderer.current = new Renderer(ground.current!, canvas);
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
    if (target?.id !== hovered.value?.id || target?.kind !== hovered.value?.kind) hovered.value = target;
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
          tools.some((tool) => tool(click));
        }}
      />
    </div>
  );
}
