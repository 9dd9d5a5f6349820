import { signal } from "@preact/signals";
import { timelineShown } from "../side/Timeline";
import { returnToNow, rewound, side } from "../side/worlds";
import { go } from "../state/address";
import { helmShown } from "../state/helm";
import { directing } from "../state/lenses";
import { openPage } from "../state/selection";
import { isAdmin } from "../state/session";
import { narrow, switchTheme, theme } from "../state/theme";
import { Icon, type IconName } from "./Icon";
import { togglePage } from "./keys";

export const newsShown = signal(!narrow.value);

interface Entry {
  label: () => string;
  icon: IconName;
  isOn: () => boolean;
  press: () => void;
}

/** A phone has room for one row, and keeps the rest behind "More". */
const alwaysInReach: IconName[] = ["wheel", "search", "layers", "book", "quill", "hourglass", "bell"];
const moreShown = signal(false);
const more: Entry = {
  label: () => "More",
  icon: "dots",
  isOn: () => moreShown.value,
  press: () => (moreShown.value = !moreShown.value),
};

function opening(page: string, icon: IconName, label: () => string): Entry {
  return { label, icon, isOn: () => openPage.value === page, press: () => togglePage(page) };
}

/** To add a button, add a line. */
const entries: Entry[] = [
  {
    label: () => "Helm",
    icon: "wheel",
    isOn: () => helmShown.value,
    press: () => (helmShown.value = !helmShown.value),
  },
  opening("search", "search", () => "Search"),
  opening("overlays", "layers", () => "Overlays"),
  opening("almanac", "book", () => "Almanac"),
  opening("pilot", "buoy", () => "Pilot"),
  opening("chronicle", "quill", () => "Chronicle"),
  {
    label: () => "Rewind",
    icon: "hourglass",
    isOn: () => timelineShown.value || rewound.value !== null,
    press: () => {
      timelineShown.value = !timelineShown.value && !rewound.value;
      if (side.value) returnToNow();
    },
  },
  opening("drills", "target", () => "Drills"),
  {
    label: () => "News",
    icon: "bell",
    isOn: () => newsShown.value,
    press: () => (newsShown.value = !newsShown.value),
  },
  {
    label: () => "Director",
    icon: "spyglass",
    isOn: () => directing.value,
    press: () => go({ director: 1, page: null }),
  },
  { label: () => "Night", icon: "moon", isOn: () => theme.value === "dark", press: switchTheme },
  opening("admin", "key", () => (isAdmin.value ? "Admin" : "Sign in")),
  opening("help", "help", () => "Help"),
];

function entriesForPhone(): Entry[] {
  const first = entries.filter(({ icon }) => alwaysInReach.includes(icon));
  return [...first, more, ...(moreShown.value ? entries.filter((entry) => !first.includes(entry)) : [])];
}

export function Toolbar() {
  return (
    <nav class="toolbar card" aria-label="Tools">
      {(narrow.value ? entriesForPhone() : entries).map(({ label, icon, isOn, press }) => (
        <button key={icon} class="plain" aria-pressed={isOn()} onClick={press}>
          <Icon name={icon} />
          <span>{label()}</span>
        </button>
      ))}
    </nav>
  );
}
