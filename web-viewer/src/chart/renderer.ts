// Draws the chart, once for each of the screen's frames in which anything has changed.
import { effect, type ReadonlySignal } from "@preact/signals";
import type { Mirror } from "@spindrift/client";
import { links, observer, overlay } from "../state/lenses";
import { clock, connection } from "../state/live";
import { endSite, selection } from "../state/selection";
import { frameListeners, mirror } from "../state/session";
import { reducedMotion } from "../state/theme";
import { facesLoaded } from "./art/lettering";
import { camera } from "./camera";
import { Ground } from "./ground";
import { sightRange } from "./layers/selection";
import { distance, inside, type Point } from "./model/geometry";
import { palette } from "./model/palette";
import { detail, type Layer, type Pen, type Scene } from "./model/scene";
import { sea, surveyed } from "./model/sea";
import { hovered, locate } from "./model/subjects";
import { steer } from "./steering";

const ticksPerMs = 0.02;

export class Renderer {
  /** As last drawn, which is what a click is about. */
  scene: Scene | null = null;

  private readonly ground: Ground;
  private readonly pen: Pen;
  private seconds = 0;
  private lastMs = 0;
  private stale = true;

  constructor(
    private readonly groundCanvas: HTMLCanvasElement,
    canvas: HTMLCanvasElement,
    private readonly layers: Layer[],
    private readonly covered: ReadonlySignal<boolean>,
  ) {
    this.ground = new Ground(groundCanvas.getContext("2d", { alpha: false })!);
    this.pen = canvas.getContext("2d")!;
    frameListeners.push(() => (this.stale = true));
    effect(() => {
      for (const shown of [
        camera.moves,
        palette,
        selection,
        endSite,
        hovered,
        overlay,
        links,
        observer,
        clock,
      ])
        void shown.value;
      this.stale = true;
    });
    void facesLoaded.then(() => requestAnimationFrame(this.frame));
  }

  private readonly frame = (nowMs: number): void => {
    requestAnimationFrame(this.frame);
    const elapsedMs = Math.min(nowMs - this.lastMs, 250);
    this.lastMs = nowMs;
    if (!mirror.value || !clock.value || !surveyed.value) return;
    const { paused, held, speed, achieved_speed: achieved } = clock.value;
    const running = !paused && !held && connection.value === "live";
    if (running && !reducedMotion.value) this.seconds += elapsedMs / 1000;
    // The achieved speed lags a change, so it is trusted only where the machine might be falling short.
    const pace = speed > 30 && achieved > 0 ? achieved : speed;
    sea.value.fleet.advance(nowMs, elapsedMs, running ? pace * ticksPerMs : 0);
    steer(nowMs);
    if ((running || this.stale) && !this.covered.value) this.draw(this.compose(mirror.value), nowMs);
  };

  private compose(held: Mirror): Scene {
    const { scale } = camera;
    const view = camera.view();
    const eyes = locate(observer.value);
    const inSight = (point: Point) =>
      !observer.value || (eyes !== undefined && distance(point, eyes) < sightRange);
    const margin = 120 / scale;
    const ports = [];
    for (const port of sea.value.ports.values())
      if (inside(view, port, port.shore + margin)) ports.push(port);
    const ships = [];
    for (const ship of sea.value.fleet.ships.values()) {
      // Far out, moored ships would smother their island.
      if (ship.row.moored && scale < detail.moorings) continue;
      if (inside(view, ship, margin) && inSight(ship)) ships.push(ship);
    }
    if (scale >= detail.moorings) ships.sort((a, b) => a.y - b.y);
    return {
      pen: this.pen,
      colours: palette.value,
      density: Math.min(devicePixelRatio, 2),
      sea: sea.value,
      mirror: held,
      seconds: this.seconds,
      still: reducedMotion.value,
      scale,
      view,
      ports,
      ships,
      inSight,
    };
  }

  private draw(scene: Scene, nowMs: number): void {
    const { pen, density } = (this.scene = scene);
    const [width, height] = [Math.round(camera.width * density), Math.round(camera.height * density)];
    for (const canvas of [this.groundCanvas, pen.canvas]) {
      if (canvas.width !== width || canvas.height !== height) Object.assign(canvas, { width, height });
    }
    this.stale = !this.ground.draw(scene, nowMs);
    pen.canvas.ariaBusy = String(this.stale || camera.flying);
    pen.resetTransform();
    pen.clearRect(0, 0, width, height);
    pen.setTransform(
      density,
      0,
      0,
      density,
      Math.round(camera.shiftX * density),
      Math.round(camera.shiftY * density),
    );
    pen.lineJoin = "round";
    for (const layer of this.layers) {
      pen.save();
      layer(scene);
      pen.restore();
    }
  }
}
