// Miracles, and word of them. All are timed in steps, so they hold while the sea is paused.
import type { Islander, Miracle } from "@spindrift/client";
import { distance, fullTurn, type Point, scatter } from "../../chart/model/geometry";
import { gliding } from "./Figure";
import { at } from "./Landscape";
import { reportsIn, type Shown } from "./record";
import { readied } from "./state";

const showerSteps = 14;
const dampSteps = 90;
const whisperSteps = 7;
const drops = 70;
const drop = "M0-5.5C5 0 4 4.5 0 4.5S-5 0 0-5.5z";
const loaf = "M-5.5 3a5.5 6.5 0 0 1 11 0z";

/** From one head to another. */
function arc(from: Point, to: Point): string {
  const lift = 34 + distance(from, to) / 5;
  return `M${from.x} ${from.y - 24}Q${(from.x + to.x) / 2} ${(from.y + to.y) / 2 - lift} ${to.x} ${to.y - 24}`;
}

/** The ground that a miracle touched, fading as it dries or is forgotten. */
export function Marks({ visitation: { miracles, step, ground } }: Shown) {
  return miracles.map((miracle) => {
    const left = 1 - (step - miracle.step) / (miracle.kind === "rain" ? dampSteps : showerSteps);
    const look = { transform: at(miracle), r: ground.witness_range, opacity: left };
    return left > 0 && <circle key={miracle.id} class={`mark ${miracle.kind}`} {...look} />;
  });
}

function Shower({ miracle, radius }: { miracle: Miracle; radius: number }) {
  const streaks = (sheet: number) =>
    Array.from({ length: drops / 2 }, (_, index) => {
      const angle = scatter(index, sheet) * fullTurn;
      const reach = Math.sqrt(scatter(index, sheet, 1)) * (radius - 12);
      return `M${Math.cos(angle) * reach} ${Math.sin(angle) * reach - 10}l-3 13`;
    }).join("");
  return (
    <g class="shower" transform={at(miracle)} role="img" aria-label="Rain">
      <path class="drops" d={streaks(0)} />
      <path class="drops late" d={streaks(1)} />
      <g transform={`translate(0 ${-radius + 4})`}>
        <path
          class="cloud"
          d="M-70-4a17 17 0 0 1 0-33 26 26 0 0 1 42-16 33 33 0 0 1 60 3 23 23 0 0 1 37 14 16 16 0 0 1 2 32q-16 10-34 2-18 11-38 2-18 9-36 0-18 6-33-4z"
        />
        <path
          class="hatch"
          d="M-28-53q9 5 10 15M32-50q-5 5-5 12M-62-15h44m10 0h66M-50-9h70m8 0h28M-40-21h30m26 0h34"
        />
      </g>
    </g>
  );
}

export function Showers({ visitation: { miracles, step, ground, ended } }: Shown) {
  return miracles
    .filter((miracle) => !ended && miracle.kind === "rain" && step - miracle.step < showerSteps)
    .map((miracle) => <Shower key={miracle.id} miracle={miracle} radius={ground.witness_range} />);
}

/** Reports as they pass: a bubble over the teller, and a line to whoever listens. */
export function Whispers({ visitation }: Shown) {
  return reportsIn(visitation)
    .filter(({ memory }) => !visitation.ended && visitation.step - memory.learned < whisperSteps)
    .map(({ sender, listener, memory: { miracle } }) => (
      <g
        key={`${listener.id} ${miracle.id}`}
        class="whisper"
        role="img"
        aria-label={`${sender.name} tells ${listener.name}`}
      >
        <path class="thread" d={arc(sender, listener)} />
        <g class="bubble" style={gliding({ x: sender.x + 16, y: sender.y - 42 })}>
          <path class="wall" d="M-6 7a11 9 0 1 1 5 1.7L-9 14z" />
          <path
            class={miracle.kind === "rain" ? "water" : "loaf"}
            d={miracle.kind === "rain" ? drop : loaf}
          />
        </g>
      </g>
    ));
}

/** How word of each miracle came to one person: from the spot, through each teller. */
export function Threads({ visitation: { people }, person }: Shown & { person: Islander }) {
  return person.memories.map(({ miracle, reporters, reading }) => {
    const stops = [{ x: miracle.x, y: miracle.y + 24 }, ...reporters.map((id) => people[id]!), person];
    return (
      <g key={miracle.id} class={`creed ${reading}`} aria-hidden="true">
        <path
          class="thread"
          d={stops
            .slice(1)
            .map((stop, index) => arc(stops[index]!, stop))
            .join("")}
        />
        <g transform={at(miracle)}>
          <circle class="wall" r="9" />
          <path
            class={miracle.kind === "rain" ? "water" : "loaf"}
            d={miracle.kind === "rain" ? drop : loaf}
          />
        </g>
      </g>
    );
  });
}

export function Aim({ visitation: { people, ground }, spot }: Shown & { spot: Point }) {
  const witnesses = people.filter((person) => distance(person, spot) <= ground.witness_range).length;
  return (
    <g transform={at(spot)} aria-hidden="true">
      <circle class={`mark ${readied.value}`} r={ground.witness_range} />
      <text y="-16">{witnesses || "Nobody"} would see it</text>
    </g>
  );
}
