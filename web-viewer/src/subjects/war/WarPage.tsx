import type { Camp, Ended, War } from "@spindrift/client";
import { EndedPage } from "../../ui/EndedPage";
import { Squadrons } from "../../ui/forces";
import { dayOf, daysBetween, whole } from "../../ui/format";
import { Note, Section, Tag } from "../../ui/layout";
import { Told } from "../../ui/links";
import { Logbook } from "../../ui/Logbook";
import { camps, leaderOf } from "../../ui/sides";
import { type Tab, Tabs } from "../../ui/Tabs";
import type { Additions } from "../kind";
import { Course } from "./Course";
import { forcesOf, Story } from "./Story";

function AtSea({ war }: { war: War }) {
  return (
    <>
      {camps.map((camp) => (
        <Section key={camp} title={`For ${leaderOf(war, camp)}`}>
          {forcesOf(war, camp).squadrons.length === 0 && <Note>No squadron is at sea.</Note>}
          <Squadrons all={forcesOf(war, camp).squadrons} />
        </Section>
      ))}
    </>
  );
}

const tabs: Tab<{ war: War }>[] = [
  { name: "story", label: "Story", Panel: Story },
  { name: "battles", label: "Battles", Panel: Course },
  {
    name: "squadrons",
    label: "Squadrons",
    Panel: AtSea,
    // One that has not heard of the peace is still at sea.
    offered: ({ war }) => !war.treaty || camps.some((camp) => forcesOf(war, camp).squadrons.length > 0),
  },
  { name: "log", label: "Log", Panel: ({ war }) => <Logbook kind="war" id={war.id} /> },
];

function Standing({ war }: { war: War }) {
  const ahead: Camp = war.score > 0 ? "attackers" : "defenders";
  return (
    <p class="standfirst">
      <Tag tone="bad">At war</Tag> After {daysBetween(war.began_tick, war.tick)},{" "}
      {war.score === 0
        ? "neither side leads."
        : `${leaderOf(war, ahead)} leads by ${whole(Math.abs(war.score))}.`}
    </p>
  );
}

export function WarPage({ reply: war, actions }: Additions & { reply: War | Ended }) {
  if ("state" in war) return <EndedPage kind="war" of={war} byline="A war of long ago" actions={actions} />;
  return (
    <>
      <h2>{war.name}</h2>
      <p class="byline">
        <span>Declared on day {dayOf(war.began_tick)}</span>
        {actions}
      </p>
      {war.treaty ? (
        <p class="standfirst">
          <Tag tone="plain">Ended on day {dayOf(war.ended_tick ?? war.tick)}</Tag> <Told prose={war.treaty} />
        </p>
      ) : (
        <Standing war={war} />
      )}
      <Tabs label="War" keptIn="tab" tabs={tabs} props={{ war }} />
    </>
  );
}
