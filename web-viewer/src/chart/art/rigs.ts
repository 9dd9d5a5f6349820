// The hulls as small solid models: forward, starboard and up, with the hull one unit long.
import type { Tables } from "@spindrift/client";

export type HullClass = Tables["ships"]["hull_class"];
export type Role = Tables["ships"]["role"];

export interface Mast {
  at: number;
  height: number;
  /** Square sails from the deck up: the height of each one's yard, and half its length. */
  yards: [height: number, reach: number][];
  /** A fore-and-aft sail abaft the mast: how far its boom runs, and how high its peak stands. */
  gaff?: [boom: number, peak: number];
}

export interface Rig {
  /** Against a brig. */
  length: number;
  beam: number;
  freeboard: number;
  castle: number;
  masts: Mast[];
  /** Rows of gun ports, for a hull that is built to fight. */
  gunDecks?: number;
}

/** Three masts, square-rigged on all. `spread` is the length of her yards, against a frigate's. */
function shipRig(spread: number): Mast[] {
  const yards = (height: number, reach: number): Mast["yards"] => [
    [height * 0.48, reach * spread],
    [height * 0.73, reach * spread * 0.78],
    [height * 0.92, reach * spread * 0.52],
  ];
  return [
    { at: 0.29, height: 0.86, yards: yards(0.86, 0.19) },
    { at: 0.02, height: 0.98, yards: yards(0.98, 0.22) },
    { at: -0.26, height: 0.78, yards: yards(0.78, 0.16), gaff: [0.3, 0.48] },
  ];
}

export const rigs: Record<HullClass, Rig> = {
  sloop: {
    length: 0.8,
    beam: 0.15,
    freeboard: 0.09,
    castle: 0.02,
    masts: [{ at: 0.1, height: 1.02, yards: [], gaff: [0.62, 0.98] }],
  },
  brig: {
    length: 1,
    beam: 0.15,
    freeboard: 0.1,
    castle: 0.05,
    masts: [
      {
        at: 0.22,
        height: 0.84,
        yards: [
          [0.46, 0.25],
          [0.72, 0.18],
        ],
      },
      {
        at: -0.12,
        height: 0.96,
        yards: [
          [0.52, 0.26],
          [0.83, 0.19],
        ],
        gaff: [0.42, 0.6],
      },
    ],
  },
  galleon: {
    length: 1.22,
    beam: 0.17,
    freeboard: 0.13,
    castle: 0.15,
    masts: [
      {
        at: 0.28,
        height: 0.78,
        yards: [
          [0.46, 0.22],
          [0.67, 0.15],
        ],
      },
      {
        at: 0,
        height: 1,
        yards: [
          [0.48, 0.27],
          [0.72, 0.2],
          [0.89, 0.13],
        ],
      },
      { at: -0.28, height: 0.74, yards: [], gaff: [0.3, 0.68] },
    ],
  },
  frigate: { length: 1.2, beam: 0.125, freeboard: 0.11, castle: 0.02, gunDecks: 1, masts: shipRig(1) },
  ship_of_the_line: {
    length: 1.45,
    beam: 0.15,
    freeboard: 0.19,
    castle: 0.04,
    gunDecks: 2,
    masts: shipRig(1.12),
  },
  transport: {
    length: 1.05,
    beam: 0.21,
    freeboard: 0.13,
    castle: 0.06,
    masts: [
      { at: 0.14, height: 0.9, yards: [[0.7, 0.3]] },
      { at: -0.26, height: 0.62, yards: [], gaff: [0.3, 0.58] },
    ],
  },
};
