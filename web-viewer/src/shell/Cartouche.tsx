import { useEffect } from "preact/hooks";
import { billing, weather } from "../state/bulletins";
import { clock, connection, today } from "../state/live";
import { side, standing } from "../state/worlds";
import { titled } from "../ui/format";
import { Icon } from "../ui/Icon";

const quarters = ["W", "NW", "N", "NE", "E", "SE", "S", "SW"];
const forces = ["Light airs", "Breeze", "Fresh breeze", "Strong wind", "Gale"];

function Wind({ x, y }: { x: number; y: number }) {
  const toward = Math.atan2(y, x);
  // A wind is named for where it comes from.
  const quarter = quarters[(Math.round(toward / (Math.PI / 4)) + 8) % 8];
  return (
    <span class="wind">
      <Icon name="wind" turn={toward} /> {forces[Math.min(Math.floor(Math.hypot(x, y) * 5), 4)]}, {quarter}
    </span>
  );
}

export function Cartouche() {
  const sky = weather.value;
  const name = billing.value?.name || "Spindrift";
  useEffect(() => void (document.title = name), [name]);
  // The server's count lags, and may not yet include this page.
  const viewers = Math.max(1, clock.value?.viewers ?? 0);
  return (
    <header class="cartouche card">
      <h1 class={name.length > 12 ? "long" : ""}>{name}</h1>
      <p class="date">
        Day {today.value.toLocaleString("en")}
        {sky && `, ${titled(sky.season)}`}
      </p>
      <p class="standing">
        <span role="status" aria-label="Connection" class={`connection ${connection.value}`}>
          {standing()}
        </span>
        {connection.value === "live" && !side.value && <span>{viewers.toLocaleString("en")} watching</span>}
        {sky && <Wind x={sky.wind_x} y={sky.wind_y} />}
      </p>
    </header>
  );
}
