// Finds what is worth watching, for a first visit and for the director.
import { signal } from "@preact/signals";
import { camera } from "../../chart/camera";
import type { Ship } from "../../chart/model/fleet";
import { best, distance, type Point, scatter } from "../../chart/model/geometry";
import { sea, surveyed } from "../../chart/model/sea";
import { extentOf, locate } from "../../chart/model/subjects";
import { amend } from "../../state/address";
import { directing } from "../../state/lenses";
import { clock, type Entry, headlines, news, tick, ticksPerDay } from "../../state/live";
import { selecting, selection } from "../../state/selection";
import { errandOf, realmOf, type SquadronRow, squadrons } from "../../state/strife";
import { type Subject, traitsOf } from "../../state/subjects";
import { dayOf, spaced } from "../../ui/format";

const shortestSceneMs = 6000;
const shortestFlightMs = 2000;
const longestSceneMs = 16_000;
/** A story this much better than the one on screen cuts it short. */
const scoop = 20;

interface Story extends Point {
  key: string;
  text: string;
  links: Entry["links"];
  worth: number;
  subject: Subject | null;
  /** The episode of which it is the latest turn. */
  episode?: Entry["episode"];
}

const dramas: Partial<Record<Ship["row"]["state"], [worth: number, doing: string]>> = {
  chasing: [55, "gives chase"],
  raiding: [55, "stands in to raid"],
  besieging: [50, "lays siege to a haven"],
  mutinous: [50, "lies in mutiny"],
  fleeing: [40, "runs for her life"],
  landing: [45, "puts her boats ashore"],
  blockading: [30, "keeps a blockade"],
  assisting: [30, "goes to a ship in distress"],
  sailing: [1, "is under way"],
};

const ofQuarrels = [
  "war_declared",
  "war_joined",
  "war_ended",
  "crisis_began",
  "crisis_backed",
  "crisis_ended",
];
const changesOfRule = ["overthrow", "succession", "haven_fell", "haven_redeemed"];

function fromNews(item: Entry): Story {
  // Staleness is in real time: at any speed, news is worth watching for about half a minute.
  const ageSeconds = ((tick.value - item.tick) / ticksPerDay) * (60 / (clock.value?.speed ?? 1));
  let subject: Subject | null = item.port === null ? null : { kind: "port", id: item.port };
  const realm = item.links.find(({ kind }) => kind === "realm");
  if (realm && (!subject || item.kind === "realm_founded")) subject = { kind: "realm", id: realm.id };
  const quarrel = item.links.find(({ kind }) => kind === "war" || kind === "crisis");
  if (quarrel && ofQuarrels.includes(item.kind)) subject = { kind: quarrel.kind, id: quarrel.id };
  const survivor = item.kind === "ship_lost" ? item.other_ship : item.ship;
  if (survivor !== null) subject = { kind: "ship", id: survivor };
  // At speed, what was so when it was written may be weeks gone by the end of its scene.
  const date = `Day ${dayOf(item.tick)}: `;
  const links = item.links.map((link) => ({
    ...link,
    start: link.start + date.length,
    end: link.end + date.length,
  }));
  return {
    ...item,
    text: date + item.text,
    links,
    key: `news ${item.seq}`,
    worth: item.importance - ageSeconds * 2,
    subject,
  };
}

function fromShip({ x, y, name, row }: Ship): Story[] {
  const [worth, doing] = dramas[row.state] ?? [];
  if (!worth) return [];
  const sort = `${row.role} ${spaced(row.hull_class)}`;
  const text = `${name ? `The ${sort} ${name}` : `A ${sort}`} ${doing}.`;
  return [
    {
      x,
      y,
      text,
      links: [],
      key: `ship ${row.id}`,
      worth: worth + scatter(row.id),
      subject: { kind: "ship", id: row.id },
    },
  ];
}

/** The camera goes with its flagship. A fleet on its way to fight is better than any chase, and one in action than most news. */
function fromSquadron(squadron: SquadronRow): Story[] {
  const { id, x, y, flagship, in_action: fighting, homeward, ships, admiral } = squadron;
  const realm = realmOf(squadron.realm);
  if (flagship === null || !realm) return [];
  const errand = errandOf(squadron, sea.value.islands.get(squadron.port ?? -1)?.name);
  const attacking = squadron.task === "land" || squadron.task === "blockade";
  const doing = `${fighting || homeward ? "is" : "has orders"} ${errand}`;
  const opening = `A squadron of ${realm.name}, ${ships} sail${admiral && " under "}`;
  const [start, end] = [opening, opening + admiral].map((words) => Array.from(words).length) as [
    number,
    number,
  ];
  return [
    {
      x,
      y,
      text: `${opening}${admiral}, ${doing}.`,
      links: squadron.admiral_id === null ? [] : [{ kind: "person", id: squadron.admiral_id, start, end }],
      key: `squadron ${id} ${fighting}`,
      worth: (fighting ? 90 : homeward ? 10 : attacking ? 60 : 45) + Math.min(ships, 10),
      subject: { kind: "ship", id: flagship },
    },
  ];
}

/** Whether the port has changed hands since, so that whoever the item names there rules no more. */
function isOvertaken({ seq, port }: Entry): boolean {
  return news.value.some(
    (later) => later.seq > seq && later.port === port && changesOfRule.includes(later.kind),
  );
}

function stories(): Story[] {
  return [
    ...headlines.value.filter((item) => !isOvertaken(item)).map(fromNews),
    ...[...sea.value.fleet.ships.values()].flatMap(fromShip),
    ...squadrons().flatMap(fromSquadron),
  ];
}

/** The port with the most going on around it. */
export function liveliestScene(): Point {
  const all = stories().filter(({ worth }) => worth > 0);
  const ports = [...sea.value.ports.values()].slice(0, 400);
  const liveliness = (port: Point) =>
    all.reduce((sum, story) => sum + (distance(port, story) < 700 ? Math.sqrt(story.worth) : 0), 0) +
    ports.filter((other) => distance(port, other) < 700).length * 4;
  const { x, y } = best(ports, liveliness) ?? { x: 0, y: 0 };
  return { x, y };
}

/** What the director is showing. */
export const caption = signal<Pick<Story, "text" | "links" | "episode"> | null>(null);

let scene: { story: Story; sinceMs: number } | null = null;
let shown: string[] = [];

function direct(): void {
  if (!directing.value || !surveyed.value) return void (scene = caption.value = null);
  const all = stories();
  // The caption follows its story, and the scene ends with it.
  const current = all.find(({ key }) => key === scene?.story.key);
  caption.value = current ?? null;
  const lastedMs = scene ? performance.now() - scene.sinceMs : Infinity;
  if (lastedMs < (current ? shortestSceneMs : shortestFlightMs)) return;
  const story = best(all, ({ key, worth }) => (shown.includes(key) ? worth - 1000 : worth));
  const over = !current || lastedMs > longestSceneMs || !locate(selection.value);
  if (!story || (!over && story.worth < (scene?.story.worth ?? 0) + scoop)) return;
  if (!over && shown.includes(story.key)) return;
  scene = { story, sinceMs: performance.now() };
  shown = [story.key, ...shown.slice(0, 40)];
  caption.value = story;
  const follow = traitsOf(story.subject)?.moves ? 1 : null;
  const extent = extentOf(story.subject);
  const { x, y, span } = extent ? camera.shotOf(extent) : { ...story, span: 800 };
  amend({
    ...selecting(story.subject),
    director: 1,
    follow,
    at: [x, y, span].map(Math.round).join(),
  });
}

export function startDirector(): void {
  setInterval(direct, 500);
}
