import type { Crisis, Ended } from "@spindrift/client";
import { EndedPage } from "../../ui/EndedPage";
import { dayOf, percent } from "../../ui/format";
import { moreIsWorse, Share } from "../../ui/gauges";
import { RealmLink } from "../../ui/heraldry";
import { Note, Row, Section, Tag } from "../../ui/layout";
import { Link, Told } from "../../ui/links";
import { Logbook } from "../../ui/Logbook";
import { dailySince, Plot } from "../../ui/Plot";
import { camps, leaderOf, SidesTable } from "../../ui/sides";
import { type Tab, Tabs } from "../../ui/Tabs";
import type { Additions } from "../kind";

function Powers({ crisis }: { crisis: Crisis }) {
  const stanceOf = (id: number) => {
    const camp = camps.find((side) => crisis[side].some((realm) => realm.id === id));
    return camp ? `backs ${leaderOf(crisis, camp)}` : "on neither side";
  };
  return (
    <Section title="The great powers">
      {crisis.powers.length === 0 && <Note>None was asked to take a side.</Note>}
      <ul class="rows">
        {crisis.powers.map((power) => (
          <Row key={power.id} aside={stanceOf(power.id)}>
            <RealmLink to={power} />
          </Row>
        ))}
      </ul>
    </Section>
  );
}

function Story({ crisis }: { crisis: Crisis }) {
  return (
    <>
      <Section title="Why it began">
        <p>
          <Told prose={crisis.cause} />
        </p>
      </Section>
      <Section title="The sides">
        <SidesTable of={crisis} heads={["Claiming", "Holding"]} rows={[]} />
      </Section>
      <Powers crisis={crisis} />
      <Section title="Temperature" aside="at 100% it is war">
        {crisis.temperatures.length > 1 && (
          <Plot
            title="By day"
            series={dailySince(crisis.began_tick, { temperature: crisis.temperatures })}
            lines={{ temperature: "Temperature" }}
            write={percent}
            most={1}
          />
        )}
        <ul class="rows">
          <Row aside={<Share of={crisis.temperature} judge={moreIsWorse} />}>
            {crisis.end ? "At its end" : "Now"}
          </Row>
          {crisis.war && <Row aside={<Link kind="war" to={crisis.war} />}>It came to</Row>}
        </ul>
      </Section>
    </>
  );
}

const tabs: Tab<{ crisis: Crisis }>[] = [
  { name: "story", label: "Story", Panel: Story },
  { name: "log", label: "Log", Panel: ({ crisis }) => <Logbook kind="crisis" id={crisis.id} /> },
];

export function CrisisPage({ reply: crisis, actions }: Additions & { reply: Crisis | Ended }) {
  if ("state" in crisis)
    return <EndedPage kind="crisis" of={crisis} byline="A crisis of long ago" actions={actions} />;
  return (
    <>
      <h2>{crisis.name}</h2>
      <p class="byline">
        <span>Began on day {dayOf(crisis.began_tick)}</span>
        {actions}
      </p>
      <p class="standfirst">
        {crisis.end ? (
          <>
            <Tag tone="plain">Ended on day {dayOf(crisis.ended_tick ?? crisis.tick)}</Tag>{" "}
            <Told prose={crisis.end} />
          </>
        ) : (
          <>
            <Tag tone="warn">Unsettled</Tag> It is {percent(crisis.temperature)} of the way to war.
          </>
        )}
      </p>
      <Tabs label="Crisis" keptIn="tab" tabs={tabs} props={{ crisis }} />
    </>
  );
}
