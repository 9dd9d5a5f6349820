import { signal } from "@preact/signals";
import { useEffect } from "preact/hooks";
import { timelineShown } from "../features/rewind";
import { go } from "../state/address";
import { helmShown } from "../state/helm";
import { directing } from "../state/lenses";
import { announce } from "../state/notice";
import { openPage } from "../state/selection";
import { staff } from "../state/session";
import { compact, switchTheme, theme } from "../state/theme";
import { drilling, returnToNow, rewound, side } from "../state/worlds";
import { Icon, type IconName } from "../ui/Icon";
import { isOnTop, raise, toggleSheet } from "../ui/Sheet";
import { togglePage } from "./keys";

export const newsShown = signal(!compact.value);

interface Entry {
  label: () => string;
  icon: IconName;
  isOn: () => boolean;
  press: () => void;
}

/** The tools for one thing that a person may be doing. */
interface Group {
  name: string;
  icon: IconName;
  entries: Entry[];
}

function opening(page: string, icon: IconName, label: () => string): Entry {
  return { label, icon, isOn: () => openPage.value === page, press: () => togglePage(page) };
}

const rewind: Entry = {
  label: () => "Rewind",
  icon: "hourglass",
  isOn: () => timelineShown.value || rewound.value !== null,
  press: () => {
    timelineShown.value = !timelineShown.value && !rewound.value;
    if (side.value) returnToNow();
  },
};

const helm: Entry = {
  label: () => "Helm",
  icon: "wheel",
  isOn: () => isOnTop("helm"),
  press: () => {
    if (!drilling.value) return toggleSheet("helm", helmShown);
    raise("drill");
    announce("A drill is sailed from the Drill card. Go back to the sea for your own helm.");
  },
};

/** To add a button, add a line. */
const groups: Group[] = [
  {
    name: "Watching",
    icon: "eye",
    entries: [
      opening("overlays", "layers", () => "Overlays"),
      {
        label: () => "News",
        icon: "bell",
        isOn: () => isOnTop("news"),
        press: () => toggleSheet("news", newsShown),
      },
      opening("pilot", "buoy", () => "Pilot"),
      {
        label: () => "Director",
        icon: "spyglass",
        isOn: () => directing.value,
        press: () => go({ director: 1, page: null }),
      },
    ],
  },
  {
    name: "History",
    icon: "scroll",
    entries: [
      opening("gazette", "gazette", () => "Gazette"),
      opening("chronicle", "quill", () => "Chronicle"),
      opening("almanac", "book", () => "Almanac"),
      opening("atlas", "map", () => "Atlas"),
      rewind,
    ],
  },
  {
    name: "Playing",
    icon: "sail",
    entries: [
      helm,
      opening("drills", "target", () => "Drills"),
      opening("leaderboard", "podium", () => "Leaders"),
    ],
  },
  {
    name: "Hosting",
    icon: "key",
    entries: [opening("admin", "key", () => (staff.value ? "Admin" : "Sign in"))],
  },
];

/** Wanted whatever one is doing. */
const atHand: Entry[] = [
  opening("search", "search", () => "Search"),
  { label: () => "Night", icon: "moon", isOn: () => theme.value === "dark", press: switchTheme },
  opening("help", "help", () => "Help"),
];

/** The group whose menu is open. */
const unfolded = signal<string | null>(null);

function buttonsFor(entries: Entry[]) {
  return entries.map(({ label, icon, isOn, press }) => (
    <button key={icon} class="plain" aria-pressed={isOn()} onClick={press}>
      <Icon name={icon} />
      <span>{label()}</span>
    </button>
  ));
}

function Spread({ name, entries }: Group) {
  return (
    <div class="group" role="group" aria-label={name}>
      {buttonsFor(entries)}
      <i aria-hidden="true">{name}</i>
    </div>
  );
}

function Menu({ name, icon, entries }: Group) {
  const open = unfolded.value === name;
  if (entries.length === 1) return <>{buttonsFor(entries)}</>;
  return (
    <>
      <button
        class={entries.some(({ isOn }) => isOn()) ? "plain in-use" : "plain"}
        aria-expanded={open}
        onClick={(event) => {
          event.stopPropagation();
          unfolded.value = open ? null : name;
        }}
      >
        <Icon name={icon} />
        <span>{name}</span>
      </button>
      {open && (
        <div class="menu card" role="group" aria-label={name}>
          {buttonsFor(entries)}
        </div>
      )}
    </>
  );
}

/** Any other click folds the menu, and so does Escape, which then closes nothing else. */
function foldWhenLeft(): () => void {
  const listening = new AbortController();
  const fold = (event: Event) => {
    if (event instanceof KeyboardEvent) {
      if (event.key !== "Escape" || !unfolded.value) return;
      event.preventDefault();
    }
    unfolded.value = null;
  };
  for (const type of ["click", "keydown"])
    document.addEventListener(type, fold, { signal: listening.signal });
  return () => listening.abort();
}

export function Toolbar() {
  useEffect(foldWhenLeft, []);
  const Shown = compact.value ? Menu : Spread;
  return (
    <nav class="toolbar card" aria-label="Tools">
      {groups.map((group) => (
        <Shown key={group.name} {...group} />
      ))}
      {buttonsFor(atHand)}
    </nav>
  );
}
