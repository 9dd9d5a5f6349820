// Where the chart looks. d3-zoom reads the gestures; flights and following are made here, a frame at a time.
import { signal } from "@preact/signals";
import { interpolateZoom, type ZoomView } from "d3-interpolate";
import { select, type Selection } from "d3-selection";
import { type D3ZoomEvent, zoom, zoomIdentity } from "d3-zoom";
import { reducedMotion } from "../state/theme";
import { type Box, clamp, inside, type Point } from "./model/geometry";

const closestScale = 6;

/** A point, and the world units across the chart's shorter side. */
export interface Shot extends Point {
  span: number;
}

interface Flight {
  path: (share: number) => ZoomView;
  startMs: number;
  lastsMs: number;
  to: Shot;
}

export class Camera {
  /** A world point is drawn at point × scale + shift. */
  scale = 1;
  shiftX = 0;
  shiftY = 0;
  width = 1;
  height = 1;
  /** The part of the screen that no sheet covers. */
  opening: Box = { left: 0, top: 0, right: 1, bottom: 1 };
  /** Rises with every move. */
  readonly moves = signal(0);
  /** Called when the user drags, pinches or scrolls. `panned` is false for a mere change of scale. */
  onGesture: (panned: boolean) => void = () => {};

  private sea = { width: 1, height: 1 };
  private flight: Flight | null = null;
  private surface: Selection<HTMLElement, unknown, null, undefined> | null = null;
  private readonly gestures = zoom<HTMLElement, unknown>()
    .clickDistance(6)
    .constrain((transform) => {
      const focus = this.focus();
      const x = clamp(transform.x, focus.x - this.sea.width * transform.k, focus.x);
      const y = clamp(transform.y, focus.y - this.sea.height * transform.k, focus.y);
      return zoomIdentity.translate(x, y).scale(transform.k);
    })
    .on("zoom", ({ transform, sourceEvent }: D3ZoomEvent<HTMLElement, unknown>) => {
      const panned = transform.k === this.scale;
      [this.scale, this.shiftX, this.shiftY] = [transform.k, transform.x, transform.y];
      this.moves.value = this.moves.peek() + 1;
      if (!sourceEvent || this.placing) return;
      this.flight = null;
      this.onGesture(panned && !(sourceEvent instanceof WheelEvent));
    });
  private placing = false;

  attach(element: HTMLElement): void {
    this.surface = select(element).call(this.gestures);
  }

  resize(width: number, height: number): void {
    const shot = this.shot();
    [this.width, this.height] = [width, height];
    this.setSea(this.sea);
    this.jumpTo(shot);
  }

  /** Leaves the chart where it lies on the screen, so the shot changes. */
  setOpening(opening: Box): void {
    this.opening = opening;
    this.setSea(this.sea);
  }

  setSea(size: { width: number; height: number }): void {
    this.sea = size;
    this.gestures.scaleExtent([this.shorterSide / this.wholeSea().span / 1.3, closestScale]);
  }

  get flying(): boolean {
    return this.flight !== null;
  }

  private get shorterSide(): number {
    return Math.min(this.width, this.height);
  }

  private focus(): Point {
    const { left, top, right, bottom } = this.opening;
    return { x: (left + right) / 2, y: (top + bottom) / 2 };
  }

  /** The span at which so much of the world fits the opening. */
  spanToFit(width: number, height = width): number {
    const { left, top, right, bottom } = this.opening;
    return this.shorterSide * Math.max(width / (right - left), height / (bottom - top));
  }

  shotOf({ left, top, right, bottom }: Box): Shot {
    return { x: (left + right) / 2, y: (top + bottom) / 2, span: this.spanToFit(right - left, bottom - top) };
  }

  /** Whether a point of the world is in the opening, by `margin` pixels. */
  shows(point: Point, margin = 0): boolean {
    return inside(this.opening, this.toScreen(point), -margin);
  }

  toWorld({ x, y }: Point): Point {
    return { x: (x - this.shiftX) / this.scale, y: (y - this.shiftY) / this.scale };
  }

  toScreen({ x, y }: Point): Point {
    return { x: x * this.scale + this.shiftX, y: y * this.scale + this.shiftY };
  }

  /** The part of the world that is on screen. */
  view(): Box {
    const { x: left, y: top } = this.toWorld({ x: 0, y: 0 });
    return { left, top, right: left + this.width / this.scale, bottom: top + this.height / this.scale };
  }

  shot(): Shot {
    return { ...this.toWorld(this.focus()), span: this.shorterSide / this.scale };
  }

  /** Where the camera is, or will be when it lands. */
  destination(): Shot {
    return this.flight?.to ?? this.shot();
  }

  wholeSea(): Shot {
    const { width, height } = this.sea;
    return { x: width / 2, y: height / 2, span: this.spanToFit(width, height) * 1.06 };
  }

  jumpTo({ x, y, span }: Shot): void {
    const [farthest, closest] = this.gestures.scaleExtent();
    const wanted = clamp(this.shorterSide / span, farthest, closest);
    // A rounding error in the scale would have the ground engraved afresh.
    const scale = Math.abs(wanted / this.scale - 1) < 1e-9 ? this.scale : wanted;
    const focus = this.focus();
    const shiftX = focus.x - clamp(x, 0, this.sea.width) * scale;
    const shiftY = focus.y - clamp(y, 0, this.sea.height) * scale;
    if (
      !this.surface ||
      (scale === this.scale && Math.hypot(shiftX - this.shiftX, shiftY - this.shiftY) < 0.01)
    )
      return;
    this.placing = true;
    this.gestures.transform(this.surface, zoomIdentity.translate(shiftX, shiftY).scale(scale));
    this.placing = false;
  }

  flyTo(to: Shot, lastsMs?: number): void {
    this.flight = null;
    if (reducedMotion.peek()) return this.jumpTo(to);
    const from = this.shot();
    const path = interpolateZoom([from.x, from.y, from.span], [to.x, to.y, to.span]);
    lastsMs ??= clamp(Math.abs(path.duration) * 0.6, 400, 2000);
    this.flight = { path, to, lastsMs, startMs: performance.now() };
  }

  /** `quarry` is a moving point on which to land and then stay. */
  advance(nowMs: number, quarry?: Point): void {
    if (!this.flight) return quarry && this.jumpTo({ x: quarry.x, y: quarry.y, span: this.shot().span });
    const { path, startMs, lastsMs, to } = this.flight;
    const share = clamp((nowMs - startMs) / lastsMs, 0, 1);
    const eased = share * share * (3 - 2 * share);
    const [x, y, span] = path(eased);
    const { x: endX, y: endY } = quarry ?? to;
    this.jumpTo({ x: x + (endX - to.x) * eased, y: y + (endY - to.y) * eased, span });
    if (share === 1) this.flight = null;
  }

  zoomBy(factor: number): void {
    const shot = this.destination();
    this.flyTo({ ...shot, span: shot.span / factor }, 220);
    this.onGesture(false);
  }

  /** By shares of the shorter side. */
  panBy(across: number, down: number): void {
    const { x, y, span } = this.destination();
    const { width, height } = this.sea;
    this.flyTo({ x: clamp(x + across * span, 0, width), y: clamp(y + down * span, 0, height), span }, 160);
    this.onGesture(true);
  }
}

export const camera = new Camera();
