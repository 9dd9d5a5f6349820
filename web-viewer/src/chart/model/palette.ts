// The chart's inks and washes, by day and by night.
import { computed } from "@preact/signals";
import { theme } from "../../state/theme";

const light = {
  name: "light",
  margin: "#efe5cb",
  sea: "#e6e7d3",
  /** From the outermost water-line in to the shore. */
  shallows: ["#e1e5d2", "#dae2d0", "#d0ddcd", "#c3d7c9", "#b3cfc4"],
  waterline: "#3f6d70",
  ink: "#2b2620",
  softInk: "#6b5d47",
  paper: "#f7f0de",
  red: "#a8321c",
  blue: "#1c5a8a",
  green: "#2c7358",
  gold: "#b9821c",
  beach: "#f3e5b8",
  land: { spring: "#d3d396", summer: "#dcd090", autumn: "#e0c184", winter: "#e6dab8" },
  foliage: { spring: "#8fae68", summer: "#77975c", autumn: "#c2843f", winter: "#a9b8a6" },
  haven: "#6e4a42",
  wall: "#fbf5e4",
  roof: "#b5482c",
  timber: "#4a3423",
  pitch: "#1c1613",
  deck: "#cfa96e",
  shipInk: "#2b2620",
  sails: { merchant: "#fffaf0", pirate: "#b5371f", privateer: "#5f9bc9", navy: "#f2d98f" },
  specks: { merchant: "#4a3d2e", pirate: "#c0300f", privateer: "#17639f", navy: "#1c1613" },
  smoke: "#fbf8ee",
  powder: "#a9a495",
  cloud: "#3c4a5c",
  /** Each runs from pale to dark or has blue against orange, so it reads without red and green. */
  better: ["#fdf6c4", "#d9eab0", "#9fd1b0", "#5db4b8", "#2f8db5", "#23609e", "#1b3473"],
  worse: ["#fdf6c4", "#fbdc8a", "#f6b055", "#e87e3c", "#c84a38", "#962a42", "#561a44"],
  about: ["#1f5596", "#5b93c4", "#abcbe0", "#f7f2e4", "#f6c587", "#df8a36", "#9f4c0c"],
};

export type Palette = typeof light;

const dark: Palette = {
  ...light,
  name: "dark",
  margin: "#0c131b",
  sea: "#12202d",
  shallows: ["#132331", "#152837", "#182f3f", "#1c3949", "#224555"],
  waterline: "#7fb2bd",
  ink: "#e6dabb",
  softInk: "#a9a38e",
  paper: "#151e28",
  red: "#f4917c",
  blue: "#8cc6e0",
  green: "#7fcfae",
  gold: "#e6c069",
  beach: "#6c684e",
  land: { spring: "#435238", summer: "#4b5135", autumn: "#574a32", winter: "#505a5e" },
  foliage: { spring: "#33482f", summer: "#2c412c", autumn: "#6b4826", winter: "#3f5252" },
  haven: "#55282a",
  wall: "#2c3038",
  roof: "#8c4633",
  timber: "#6a4d33",
  pitch: "#4d4a50",
  deck: "#a98754",
  shipInk: "#0c131b",
  sails: { merchant: "#ece2c6", pirate: "#e0593a", privateer: "#79b4de", navy: "#ecd084" },
  specks: { merchant: "#d9cdae", pirate: "#ff7a57", privateer: "#79bdf0", navy: "#f5cb55" },
  smoke: "#aeb6bb",
  powder: "#66727d",
  cloud: "#9fb2c8",
};

export const palette = computed(() => (theme.value === "dark" ? dark : light));
