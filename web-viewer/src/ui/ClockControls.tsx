import type { Clock } from "@spindrift/client";
import { mainSpeeds, setSpeed, togglePause } from "../state/clock";
import { clock, connection } from "../state/live";
import { IconButton } from "./Icon";

const speeds = [0.25, ...mainSpeeds];

function paceOf({ paused, held, by, achieved_speed: achieved }: Clock): string {
  if (connection.value !== "live") return "No word from the sea";
  if (held === "seeking") return "Seeking…";
  if (held) return `Held: ${held}`;
  if (paused) return by ? `Paused by ${by}` : "Paused";
  return `Making ${achieved.toLocaleString("en", { maximumSignificantDigits: achieved < 10 ? 2 : 3 })}×`;
}

export function ClockControls() {
  const now = clock.value;
  if (!now) return null;
  return (
    <div class="clock card" role="group" aria-label="Clock">
      <IconButton
        name={now.paused ? "play" : "pause"}
        label={now.paused ? "Resume" : "Pause"}
        onClick={togglePause}
      />
      {speeds.map((speed) => (
        <button key={speed} class="plain" aria-pressed={now.speed === speed} onClick={() => setSpeed(speed)}>
          {speed === 0.25 ? "¼" : speed}×
        </button>
      ))}
      <span class="pace" title={now.by ? `Last set by ${now.by}` : undefined}>
        {paceOf(now)}
      </span>
    </div>
  );
}
