// An island's outline, as distances from its centre at evenly spaced bearings.
import { fullTurn, lerp, scatter } from "../model/geometry";
import type { Port } from "../model/sea";
import { Cache } from "./cache";

const bearings = 192;

export interface Coast {
  /** The waterline, with coves too small for the simulation to care about. */
  fine: Float32Array;
  /** The same, rounded off: water-lines tend to this as they go out to sea. */
  rounded: Float32Array;
}

function noise(seed: number, share: number, waves: number): number {
  const at = share * waves;
  const [wave, part] = [Math.floor(at), at % 1];
  return lerp(
    scatter(seed, waves, wave),
    scatter(seed, waves, (wave + 1) % waves),
    part * part * (3 - 2 * part),
  );
}

function survey({ id, shore, coast }: Port): Coast {
  const fine = Float32Array.from({ length: bearings }, (_, index) => {
    const share = index / bearings;
    if (!coast) return shore * (0.6 + 0.4 * noise(id, share, 6));
    const at = share * coast.length;
    const reach = lerp(coast[Math.floor(at)]!, coast[Math.ceil(at) % coast.length]!, at % 1) / 255;
    // Coves only cut inward, so no hull is ever drawn on land.
    return shore * reach * (1 - 0.1 * noise(id, share, 31) ** 2 - 0.05 * noise(id, share, 71) ** 2);
  });
  const rounded = fine.map((_, index) => {
    let sum = 0;
    for (let step = -10; step <= 10; step++)
      sum += fine[(index + step + bearings) % bearings]! ** 4 * (11 - Math.abs(step));
    return (sum / 121) ** 0.25;
  });
  return { fine, rounded };
}

const surveyed = new Cache<unknown, Coast>(2500);

export function coastOf(port: Port): Coast {
  return surveyed.get(port.coast ?? port, () => survey(port));
}

export function reachAt({ fine }: Coast, angle: number): number {
  return fine[Math.round((angle / fullTurn + 1) * bearings) % bearings]!;
}

/** Adds the coast to the current path, `offset` pixels out to sea. */
export function traceCoast(pen: CanvasPath, port: Port, scale: number, offset = 0): void {
  const { fine, rounded } = coastOf(port);
  const size = port.shore * scale;
  const stride = size > 40 ? 1 : size > 16 ? 2 : size > 7 ? 4 : 8;
  const rounding = Math.min(Math.abs(offset) / (size * 0.16), 1);
  for (let index = 0; index < bearings; index += stride) {
    const reach = Math.max(lerp(fine[index]!, rounded[index]!, rounding) * scale + offset, 0);
    const angle = (index / bearings) * fullTurn;
    const [x, y] = [port.x * scale + Math.cos(angle) * reach, port.y * scale + Math.sin(angle) * reach];
    if (index === 0) pen.moveTo(x, y);
    else pen.lineTo(x, y);
  }
  pen.closePath();
}
