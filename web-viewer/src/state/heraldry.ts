// The colours and shapes by which realms, parties and peoples are told apart, on the chart and in panels.
import { computed } from "@preact/signals";
import { theme } from "./theme";

const white = "#fbf5e4";
const yellow = "#f0cf65";
const black = "#2b2620";

/** A colourist's box: each as it is laid by day and by night, and what is borne on it in a flag. */
const pigments = [
  ["#c23b3b", "#f07a70", white],
  ["#2f62b0", "#74a4f2", white],
  ["#e0a615", "#ecc552", black],
  ["#7b46a8", "#b98cf0", yellow],
  ["#2f8a4a", "#6cc983", white],
  ["#e2701f", "#f59d55", white],
  ["#148c96", "#4fcbd0", yellow],
  ["#d9639b", "#f29ac6", black],
  ["#8a5a33", "#c99d78", yellow],
  ["#8fa626", "#bdd160", black],
  ["#555f78", "#a3aec9", white],
  ["#8c2453", "#d9669a", yellow],
] as const;

const among = <Item>(items: readonly Item[], place: number) => items[place % items.length]!;

/** For washes and marks, which must stand out from the paper. */
export const tints = computed(() => pigments.map((pigment) => pigment[theme.value === "dark" ? 1 : 0]));
export const tintOf = (colour: number) => among(tints.value, colour);

/** Cross, saltire, band, pale, wedge, roundel, quarters and bars, on a flag 12 by 8 and past its waving edge. */
const devices = [
  "M3.2-2h2v5H13v2H5.2v5h-2V5H-1V3h4.2Z",
  "M-1.5-2.2 6 2.8l7.5-5v2.4L7.8 4l5.7 3.8v2.4L6 5.2l-7.5 5V7.8L4.2 4-1.5.2Z",
  "M-1 2.6h14v2.8H-1Z",
  "M4-2h4v12H4Z",
  "M-1.5-1 6.5 4l-8 5Z",
  "M6 1.5a2.5 2.5 0 0 1 0 5 2.5 2.5 0 0 1 0-5Z",
  "M-1-2h7v12h7V4H-1Z",
  "M-1 1.5h14v1.6H-1ZM-1 4.9h14v1.6H-1Z",
];

export interface Arms {
  colour: number;
  device: number;
}

/** Cloth is the same colour by night. */
export function flagOf({ colour, device }: Arms) {
  const [field, , charge] = among(pigments, colour);
  return { field, charge, path: among(devices, device) };
}

/** Each within 1 of its centre. Their number shares no factor with the pigments', so 84 marks all differ. */
const shapes = [
  "M0-.9a.9.9 0 0 1 0 1.8.9.9 0 0 1 0-1.8Z",
  "M-.8-.8H.8V.8H-.8Z",
  "M0-1 1 .8H-1Z",
  "M0-1 1 0 0 1-1 0Z",
  "M-.4-1H.4v.6H1V.4H.4V1H-.4V.4H-1V-.4h.6Z",
  "M0 1 1-.8H-1Z",
  "M-.9-.9H.9L.3 0 .9.9H-.9L-.3 0Z",
];

/** The sign of a category, such as a party, by its place in their list. */
export const markOf = (place: number) => ({ colour: tintOf(place), path: among(shapes, place) });
