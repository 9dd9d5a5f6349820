// Each line of research is a stem. What needs a technology grows from it, inventions as twigs.
import type { Invention, Realm, Technology } from "@spindrift/client";
import type { ComponentChildren } from "preact";
import { days, percent, price, spaced, titled, whole } from "../../ui/format";
import { Bar } from "../../ui/gauges";
import { Figures, Note, Section } from "../../ui/layout";

const standings = {
  known: "Known",
  researching: "Being studied",
  open: "Open to study",
  closed: "Out of reach",
};

/** Names in the rules match whatever their case or spacing. */
const keyOf = (name: string) => name.toLowerCase().replace(/[\s_-]/g, "");
const needed = (needs: string[]) => needs.length > 0 && `Needs ${needs.map(spaced).join(" and ")}`;

interface Budding {
  name: string;
  sign: string;
  standing: string;
  notes: (string | false)[];
  children?: ComponentChildren;
}

function Bud({ name, sign, standing, notes, children }: Budding) {
  return (
    <li class={sign}>
      <details>
        <summary>
          <i class={`pip ${sign}`} role="img" aria-label={`${standing}:`} />
          {titled(name)}
        </summary>
        {[standing, ...notes].map((note) => note && <small key={note}>{note}</small>)}
      </details>
      {children}
    </li>
  );
}

function Twig({ name, made, needs, effects }: Invention) {
  const standing = made ? "Invented" : "Not invented";
  return (
    <Bud
      name={name}
      sign={made ? "twig known" : "twig closed"}
      standing={standing}
      notes={[...effects, needed(needs)]}
    />
  );
}

interface Growth {
  /** What grows from a technology, by its key. */
  shoots: (from: string) => Technology[];
  twigs: (from: string) => Invention[];
}

function Stem({ first, growth }: { first: Technology; growth: Growth }) {
  const stem = [first];
  for (const { name } of stem) stem.push(...growth.shoots(keyOf(name)).slice(0, 1));
  return (
    <ol class="stem">
      {stem.map(({ name, state, effects, needs, cost, literacy, heard_of: heard }) => {
        const twigs = growth.twigs(keyOf(name));
        const ahead = state !== "known";
        const notes = [
          ...effects,
          ahead && needed(needs),
          ahead && `Takes ${whole(cost)} points and ${percent(literacy)} literacy`,
          ahead && heard && "Word of it has come from abroad",
        ];
        return (
          <Bud key={name} name={name} sign={state} standing={standings[state]} notes={notes}>
            {twigs.length > 0 && (
              <ul>
                {twigs.map((twig) => (
                  <Twig key={twig.name} {...twig} />
                ))}
              </ul>
            )}
            {growth
              .shoots(keyOf(name))
              .slice(1)
              .map((branch) => (
                <Stem key={branch.name} first={branch} growth={growth} />
              ))}
          </Bud>
        );
      })}
    </ol>
  );
}

function Line({ name, realm }: { name: string; realm: Realm }) {
  const own = realm.technology_tree.filter(({ line }) => line === name);
  const keys = new Set(own.map((technology) => keyOf(technology.name)));
  const parentOf = ({ needs }: Technology) => needs.map(keyOf).find((need) => keys.has(need)) ?? "";
  const growth: Growth = {
    shoots: (from) => own.filter((technology) => parentOf(technology) === from),
    twigs: (from) => realm.inventions.filter(({ needs: [need] }) => need && keyOf(need) === from),
  };
  const known = own.filter(({ state }) => state === "known").length;
  return (
    <Section title={titled(name || "other")} aside={`${known}/${own.length}`}>
      {growth.shoots("").map((root) => (
        <Stem key={root.name} first={root} growth={growth} />
      ))}
    </Section>
  );
}

function Study({ realm: { research, technology_tree: tree, charter } }: { realm: Realm }) {
  const subject = tree.find(({ state }) => state === "researching");
  if (charter !== null)
    return <Note>A league spends its research on reforms, and studies nothing until it has a charter.</Note>;
  if (!subject) return <Note>Its scholars have no subject.</Note>;
  const left = subject.cost - research.points;
  return (
    <p>
      Studying <b>{spaced(subject.name)}</b>: {whole(research.points)} of {whole(subject.cost)} points
      {left > 0 &&
        research.per_day > 0 &&
        `, and ${days(Math.ceil(left / research.per_day))} to go at this pace`}
      .
      <Bar share={research.points / subject.cost} tone="good" />
    </p>
  );
}

export function Learning({ realm }: { realm: Realm }) {
  const { research, technology_tree: tree, inventions } = realm;
  const rootless = inventions.filter(({ needs }) => needs.length === 0);
  return (
    <>
      <Figures
        of={[
          ["Known", `${realm.technologies} of ${tree.length}`],
          ["Invented", `${inventions.filter(({ made }) => made).length} of ${inventions.length}`],
          ["Points", whole(research.points)],
          ["A day", price(research.per_day)],
        ]}
      />
      <Study realm={realm} />
      <p class="note pip-key">
        {Object.entries({ ...standings, twig: "Invention" }).map(([sign, meaning]) => (
          <span key={sign}>
            <i class={`pip ${sign}`} /> {meaning}
          </span>
        ))}
      </p>
      <div class="tree">
        {[...new Set(tree.map(({ line }) => line))].map((line) => (
          <Line key={line} name={line} realm={realm} />
        ))}
        {rootless.length > 0 && (
          <Section title="Inventions">
            <ul class="stem">
              {rootless.map((twig) => (
                <Twig key={twig.name} {...twig} />
              ))}
            </ul>
          </Section>
        )}
      </div>
    </>
  );
}
