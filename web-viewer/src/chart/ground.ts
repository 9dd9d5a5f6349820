// Everything that stands still is engraved once into square tiles, a few each frame, and then only copied.
import { weather } from "../state/bulletins";
import { observer, overlay } from "../state/lenses";
import { drawBorders, type Holding, holdingsIn } from "./art/borders";
import { drawIslands, drawShallows, shallowsWidth, signatureOf } from "./art/islands";
import type { Look } from "./art/plate";
import { drawGrain, drawSheet, placeRoses, type Rose } from "./art/sheet";
import { camera } from "./camera";
import { dominions, dominionsEdition } from "./model/dominions";
import { type Box, inside } from "./model/geometry";
import { newCanvas, type Pen, type Scene } from "./model/scene";
import type { Port, Sea } from "./model/sea";

/** In device pixels. */
const tileSize = 384;
const tilesAFrame = 3;
const settleMs = 140;
/** While zooming, tiles are stretched by up to this much before new ones are cut. */
const mostStretch = 1.7;

interface Tile {
  column: number;
  row: number;
  canvas: HTMLCanvasElement;
  signature: string;
  checked: string;
}

/** The tiles of one scale. */
interface Edition {
  scale: number;
  density: number;
  tiles: Map<string, Tile>;
}

function lookOf(sea: Sea, port: Port): Look {
  return { port, known: sea.isKnown(port), haven: sea.isHaven(port) };
}

export class Ground {
  private current: Edition = { scale: 0, density: 1, tiles: new Map() };
  /** Shown, stretched, under the current tiles until they cover the view. */
  private previous: Edition | null = null;
  private roses: Rose[] = [];
  private sea: Sea | null = null;
  private lastScale = 0;
  private zoomedAtMs = 0;
  private painted = "";

  constructor(private readonly pen: Pen) {}

  /** False while there is more to engrave. */
  draw(scene: Scene, nowMs: number): boolean {
    this.keepUp(scene, nowMs);
    const { cut, complete } = this.engraveSome(scene);
    if (complete) this.previous = null;
    const { width, height } = this.pen.canvas;
    const state = [camera.scale, camera.shiftX, camera.shiftY, width, height].join();
    if (cut || state !== this.painted) this.paint(scene);
    this.painted = state;
    return complete && this.current.scale === scene.scale;
  }

  private keepUp({ sea, scale, density, mirror }: Scene, nowMs: number): void {
    if (sea !== this.sea) {
      this.sea = sea;
      this.roses = placeRoses(mirror.description.width, mirror.description.height, [...sea.islands.values()]);
      this.current = { scale, density, tiles: new Map() };
      this.previous = null;
    }
    if (scale !== this.lastScale) [this.lastScale, this.zoomedAtMs] = [scale, nowMs];
    if (scale === this.current.scale && density === this.current.density) return;
    const stretch = Math.max(scale / this.current.scale, this.current.scale / scale);
    if (stretch < mostStretch && nowMs - this.zoomedAtMs < settleMs) return;
    if (!this.previous || this.current.tiles.size >= this.previous.tiles.size / 2)
      this.previous = this.current;
    this.current = { scale, density, tiles: new Map() };
  }

  private engraveSome(scene: Scene): { cut: boolean; complete: boolean } {
    const { scale, density, tiles } = this.current;
    const side = tileSize / density / scale;
    const { left, top, right, bottom } = scene.view;
    const range = { left: left / side - 1, top: top / side - 1, right: right / side, bottom: bottom / side };
    for (const [key, tile] of tiles)
      if (!inside(range, { x: tile.column, y: tile.row }, 1)) tiles.delete(key);

    const style = `${scene.colours.name}${weather.value?.season}${observer.value !== null}${!overlay.value}`;
    const checked = `${style}${scene.sea.edition.value},${dominionsEdition.value}`;
    let budget = tilesAFrame * density;
    let cut = false;
    let nearby: Port[] | undefined;
    for (let row = Math.ceil(range.top); row <= range.bottom; row++) {
      for (let column = Math.ceil(range.left); column <= range.right; column++) {
        const held = tiles.get(`${column},${row}`);
        if (held?.checked === checked) continue;

        const box = {
          left: column * side,
          top: row * side,
          right: (column + 1) * side,
          bottom: (row + 1) * side,
        };
        nearby ??= this.portsNear([...scene.sea.islands.values()], scene.view, side);
        const looks = this.portsNear(nearby, box).map((port) => lookOf(scene.sea, port));
        const holdings = holdingsIn(dominions.value, box);
        const signature = [
          style,
          ...looks.map((look) => signatureOf(look, scale)),
          ...holdings.map(({ colour, tract }) => `${colour}:${tract.serial}`),
        ].join();
        const fresh = held?.signature !== signature;
        if (fresh && budget-- <= 0) return { cut, complete: false };
        const canvas = fresh ? this.engrave(scene, box, looks, holdings) : held.canvas;
        tiles.set(`${column},${row}`, { column, row, canvas, signature, checked });

        cut ||= fresh;
      }
    }
    return { cut, complete: true };
  }

  private portsNear(ports: Port[], box: Box, further = 0): Port[] {
    const margin = (shallowsWidth(this.current.scale) + 4) / this.current.scale + further;
    return ports.filter((port) => inside(box, port, port.shore + margin));
  }

  private engrave(
    { colours, mirror }: Scene,
    area: Box,
    looks: Look[],
    holdings: Holding[],
  ): HTMLCanvasElement {
    const { scale, density } = this.current;
    const pen = newCanvas(tileSize, tileSize, 1);
    const box = {
      left: area.left * scale,
      top: area.top * scale,
      right: area.right * scale,
      bottom: area.bottom * scale,
    };
    const plate = { pen, colours, scale, season: weather.value?.season ?? "spring" };
    pen.scale(density, density);
    pen.translate(-box.left, -box.top);
    drawSheet(plate, box, mirror.description, this.roses);
    drawShallows(plate, looks);
    pen.save();
    pen.beginPath();
    pen.rect(0, 0, mirror.description.width * scale, mirror.description.height * scale);
    pen.clip();
    drawBorders(plate, holdings, area, overlay.value ? 0.3 : 1);
    pen.restore();
    drawIslands(plate, looks);
    if (colours.name === "light") drawGrain(pen, box);
    return pen.canvas;
  }

  private paint({ colours, scale, density }: Scene): void {
    const { pen } = this;
    pen.fillStyle = colours.sea;
    pen.fillRect(0, 0, pen.canvas.width, pen.canvas.height);
    for (const edition of [this.previous, this.current]) {
      if (!edition) continue;
      const side = (tileSize * scale * density) / (edition.scale * edition.density);
      // Whole pixels, so that tiles neither blur nor show seams.
      const edge = (shift: number, index: number) => Math.round(Math.round(shift * density) + index * side);
      for (const { canvas, column, row } of edition.tiles.values()) {
        const [x, y] = [edge(camera.shiftX, column), edge(camera.shiftY, row)];
        pen.drawImage(canvas, x, y, edge(camera.shiftX, column + 1) - x, edge(camera.shiftY, row + 1) - y);
      }
    }
  }
}
