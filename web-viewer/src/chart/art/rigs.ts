// The three hulls as small solid models: forward, starboard and up, with the hull one unit long.
import type { Tables } from "../../stream/tables";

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
};
