import { computed, useSignalEffect } from "@preact/signals";
import type { ComponentType } from "preact";
import { useRef } from "preact/hooks";
import { observer } from "../state/lenses";
import { today } from "../state/live";
import { description } from "../state/session";
import { drawBorders, holdingsIn } from "./art/borders";
import { camera } from "./camera";
import { dominions, dominionsEdition } from "./model/dominions";
import { clamp } from "./model/geometry";
import { palette } from "./model/palette";
import { sea, surveyed } from "./model/sea";

const pixelsAcross = 360;

/** Havens and borders come and go, but a great sea is too much to redraw at every change. */
const edition = computed(() =>
  (description.value?.islands ?? 0) <= 2000
    ? `${today.value},${dominionsEdition.value}`
    : `${Math.floor(today.value / 30)},${Math.sign(dominions.value.length)},${observer.value?.id}`,
);

function ScaleBar() {
  void camera.moves.value;
  const most = 80 / camera.scale;
  const power = 10 ** Math.floor(Math.log10(most));
  const length = power * ([5, 2].find((step) => step * power <= most) ?? 1);
  return (
    <div class="scale-bar">
      <span>{length.toLocaleString("en")} units</span>
      <i style={{ width: length * camera.scale }} />
    </div>
  );
}

function ViewFrame({ width, height }: { width: number; height: number }) {
  void camera.moves.value;
  const { left, top, right, bottom } = camera.view();
  const share = (value: number) => `${clamp(value, 0, 1) * 100}%`;
  return (
    <i
      style={{
        inset: [top / height, 1 - right / width, 1 - bottom / height, left / width].map(share).join(" "),
      }}
    />
  );
}

/** `Marks` is laid over it, and is told the sea's size. */
export function Minimap({ Marks }: { Marks: ComponentType<{ width: number; height: number }> }) {
  const canvas = useRef<HTMLCanvasElement>(null);
  const { width = 1, height = 1, islands = 1, wild_isles: wild = 0 } = description.value ?? {};

  useSignalEffect(() => {
    const pen = canvas.current?.getContext("2d");
    if (!surveyed.value || !description.value || !pen) return;
    void edition.value;
    const scale = pixelsAcross / description.value.width;
    Object.assign(pen.canvas, { width: pixelsAcross, height: description.value.height * scale });
    const whole = { left: 0, top: 0, right: description.value.width, bottom: description.value.height };
    drawBorders({ pen, colours: palette.value, scale }, holdingsIn(dominions.peek(), whole), whole, 1.7);
    for (const port of sea.value.islands.values()) {
      const size = Math.max(port.shore * scale * 2.4, description.value.islands > 2000 ? 1 : 2.5);
      pen.fillStyle = port.haven ? palette.value.red : palette.value.softInk;
      pen.beginPath();
      pen.arc(port.x * scale, port.y * scale, size / 2, 0, 7);
      pen.fill();
    }
  });

  function point(event: PointerEvent) {
    if (!event.buttons) return;
    const box = canvas.current!.getBoundingClientRect();
    const [x, y] = [(event.clientX - box.left) / box.width, (event.clientY - box.top) / box.height];
    camera.onGesture(true);
    camera.flyTo(
      { x: x * width, y: y * height, span: camera.destination().span },
      event.type === "pointerdown" ? 300 : 1,
    );
  }

  return (
    <div class="bearings card">
      <div
        class="minimap"
        role="img"
        aria-label={`Minimap of all ${islands} islands${wild > 0 ? `, and ${wild} first found wild` : ""}`}
        onPointerDown={point}
        onPointerMove={point}
      >
        <canvas ref={canvas} />
        <Marks width={width} height={height} />
        <ViewFrame width={width} height={height} />
      </div>
      <ScaleBar />
    </div>
  );
}
