import type { MagistrateTraits, PirateLordTraits, Port } from "@spindrift/client";
import type { ComponentChildren } from "preact";
import { dayOf, days, percent, signed, titled, whole } from "../../ui/format";
import { Gauge, Gauges, moreIsBetter, moreIsWorse, Share } from "../../ui/gauges";
import { Figures, Note, Row, Section, Tag } from "../../ui/layout";
import { Modifiers } from "../../ui/Modifiers";
import { Profile } from "../../ui/people";
import { Allegiance } from "./Allegiance";
import { Garrison } from "./Garrison";

const notableDecay = 0.25;

function Ruler({ port: { ruler } }: { port: Port }) {
  const { firmness, generosity, cruelty, cunning }: Partial<MagistrateTraits & PirateLordTraits> =
    ruler.traits;
  return (
    <Section title={ruler.title} aside={`since day ${dayOf(ruler.since)}`}>
      <Profile person={ruler} stern={firmness ?? cruelty} warm={generosity ?? cunning}>
        <p>{ruler.aim}</p>
        {ruler.agenda_progress !== null && <Note>{percent(ruler.agenda_progress)} of the way there</Note>}
        {ruler.hoard !== null && (
          <p>
            <Tag tone="bad">Exposed</Tag> A hoard of {whole(ruler.hoard)} gold.
          </p>
        )}
      </Profile>
      <Gauges of={{ skill: ruler.skill, ...ruler.traits }} />
    </Section>
  );
}

function Society({ port }: { port: Port }) {
  const { unrest } = port;
  return (
    <Section title="Society" aside={`room for ${whole(port.capacity)}`}>
      <dl class="gauges">
        <Gauge label="Prosperity" share={port.prosperity} judge={moreIsBetter} />
        {port.defences === null ? (
          <Gauge label="Loyalty" share={port.loyalty} judge={moreIsBetter} />
        ) : (
          <Gauge label="Defences" share={port.defences} />
        )}
        <Gauge label="Lawlessness" share={port.lawlessness} judge={moreIsWorse} />
        <Gauge label="Grievance" share={port.grievance} judge={moreIsWorse} />
        <Gauge label="Danger" share={port.danger} judge={moreIsWorse} />
      </dl>
      {unrest && !unrest.risen && unrest.days > 0 && (
        <Note>
          Unrest stands at {days(unrest.days)}. It builds while loyalty is under {percent(unrest.below)}, and
          the people rise at {days(unrest.grace_days)}.
        </Note>
      )}
    </Section>
  );
}

function Works({ port: { works } }: { port: Port }) {
  const upkeep = works.reduce((sum, work) => sum + work.upkeep, 0);
  const shown = works.filter(({ level, building }) => level > 0 || building);
  return (
    <Section title="Works" aside={`${whole(upkeep)} gold a day`}>
      {shown.length === 0 && <Note>Nothing is left standing.</Note>}
      <ul class="rows">
        {shown.map(({ work, level, gives, building, progress, decay, next_cost }) => (
          <Row key={work} aside={`level ${level}`}>
            {titled(work)} {building && <Tag tone="good">Building</Tag>}{" "}
            {decay >= notableDecay && <Tag tone="warn">{percent(decay)} decayed</Tag>}
            <small>
              {[gives, building && `${percent(progress)} of ${whole(next_cost)} gold paid toward the next`]
                .filter(Boolean)
                .join(" · ")}
            </small>
          </Row>
        ))}
      </ul>
    </Section>
  );
}

function Workshops({ port }: { port: Port }) {
  return (
    <Section title="Workshops" aside={`${port.workshops.length} of ${port.workshop_sites} sites`}>
      {port.workshops.length === 0 && <Note>None has been built.</Note>}
      <ul class="rows">
        {port.workshops.map(({ name, status, condition, level, owner, hired, profit, subsidised }, site) => (
          <Row key={site} aside={<Share of={condition} judge={moreIsBetter} />}>
            {titled(name)}{" "}
            {status !== "running" && <Tag tone={status === "idle" ? "warn" : "bad"}>{titled(status)}</Tag>}
            {subsidised && <Tag tone="plain">Subsidised</Tag>}
            <small>
              Level {level}, owned by the {owner} · {percent(hired)} manned · {signed(profit)} gold a day
            </small>
          </Row>
        ))}
      </ul>
    </Section>
  );
}

function Projects({ port: { projects } }: { port: Port }) {
  if (projects.length === 0) return null;
  return (
    <Section title="Projects">
      <ul class="rows">
        {projects.map(({ name, owner, progress, gold }, index) => (
          <Row key={index} aside={<Share of={progress} />}>
            {titled(name)}
            <small>
              For the {owner}, with {whole(gold)} gold yet to spend
            </small>
          </Row>
        ))}
      </ul>
    </Section>
  );
}

export function Town({ port, sections }: { port: Port; sections: ComponentChildren }) {
  return (
    <>
      <Figures
        of={[
          ["People", whole(port.population)],
          ["Food", days(port.food_days)],
          ["Treasury", whole(port.gold)],
          ["Tax", percent(port.tax)],
          ["Tariff", percent(port.tariff)],
        ]}
      />
      <Garrison port={port} />
      <Ruler port={port} />
      <Society port={port} />
      <Allegiance port={port} />
      <Works port={port} />
      <Workshops port={port} />
      <Projects port={port} />
      <Modifiers of={port} />
      {sections}
    </>
  );
}
