// One islander. The coat and the emblem show belief, and the hands show the errand.
import type { Islander } from "@spindrift/client";
import { type Point, scatter } from "../../chart/model/geometry";
import { emblems } from "./CreedName";
import { givenName } from "./record";
import { choose } from "./state";

const skins = ["#f1cfae", "#e6b58c", "#cf9867", "#b07848", "#8d5a35"];

/** By style rather than by attribute, so that the browser glides it from one step to the next. */
export const gliding = ({ x, y }: Point) => ({ transform: `translate(${x}px, ${y}px)` });

function Burden({ person }: { person: Islander }) {
  if (person.carried_water > 0) return <path class="water" d="M5-8h7l-1 7h-5zM5.5-8q3-6 6 0" />;
  if (person.goal === "worship") return <path class="flame" d="M7-19c3.5 3.5 2.6 8 0 8s-3.5-4.5 0-8z" />;
  if (person.goal === "harvest" || person.motive === "carrying_harvest") {
    return person.carried_food > 0 ? <path class="ears" d="M4-4l5-17M6-4l1-18M3-5l9-13M3-9l5 1" /> : null;
  }
  if (person.carried_food > 0) return <path class="sack" d="M3-6q-2-7 3-9l-1-2h5l-1 2q5 2 3 9z" />;
  return person.private_food > 0 ? <circle class="sack" cx="5.5" cy="-6" r="2.5" /> : null;
}

export function Figure({ person, chosen }: { person: Islander; chosen: boolean }) {
  const { id, name, belief, arrived, goal } = person;
  const low = arrived && ["rest", "worship", "withdraw"].includes(goal);
  const neck = low ? -11 : -17;
  return (
    <g
      class={`islander creed ${belief} ${arrived ? goal : "walking"} ${chosen ? "chosen" : ""}`}
      style={gliding(person)}
      role="button"
      tabIndex={0}
      aria-label={`${name}, ${belief}`}
      onKeyDown={({ key }) => key === "Enter" && choose(id)}
    >
      <ellipse class="ring" rx="13" ry="6" />
      <ellipse class="shadow" rx="7" ry="2.5" />
      <g class="body" style={{ animationDelay: `${-scatter(id)}s` }}>
        {!low && <path class="legs" d="M-2-5v5M2-5v5" />}
        <path class="coat" d={`M-3.2 ${neck}h6.4L6 ${low ? 0 : -4}H-6z`} />
        <circle cy={neck - 3.2} r="3.7" fill={skins[Math.floor(scatter(id, 2) * skins.length)]} />
        {/* One hamlet wears straw hats, and the other kerchiefs. */}
        <path
          class={person.hamlet === 0 ? "thatch" : "wall"}
          transform={`translate(0 ${neck - 4.5})`}
          d={person.hamlet === 0 ? "M-6.5 0l3.5-1.2q3-5 6 0L6.5 0z" : "M-4 .5a4 4 0 1 1 8 0l2 2.5-3-2.5z"}
        />
        <Burden person={person} />
      </g>
      {belief !== "uncertain" && (
        <path class="badge" transform={`translate(0 ${neck - 17}) scale(0.9)`} d={emblems[belief]} />
      )}
      <text class="name" y="19">
        {givenName(person)}
      </text>
    </g>
  );
}
