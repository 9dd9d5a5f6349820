import { useSignal } from "@preact/signals";
import { useEffect } from "preact/hooks";
import { sea } from "../../chart/model/sea";
import { go, liveHref } from "../../state/address";
import { connection, liveWorldId, sideKey } from "../../state/live";
import { isAdmin } from "../../state/session";
import { beat, messageOf, useAttempt } from "../../ui/asking";
import { Awaited, Note, Section } from "../../ui/layout";
import "./lanes.css";
import type { LinkEnd } from "./merge";
import {
  changed,
  discard,
  fetchNet,
  joined,
  linkingFrom,
  mode,
  movingPin,
  plan,
  removeLink,
  removePin,
  reweave,
  woven,
} from "./plan";

const modes = [
  ["pin", "Pin", "Choose a place on the chart that a lane must reach."],
  ["junction", "Junction", "Choose a place on the chart where three lanes are to meet."],
  ["link", "Link", "Choose two ports or pins, to lay a lane between them."],
] as const;

function nameOf(end: LinkEnd): string {
  if ("port" in end) return sea.value.ports.get(end.port)?.name ?? `Port ${end.port}`;
  return `${plan.value.pins[end.pin]?.junction ? "Junction" : "Pin"} ${end.pin + 1}`;
}

function hint(): string | undefined {
  if (movingPin.value !== null) return `Choose a new place for ${nameOf({ pin: movingPin.value })}.`;
  if (linkingFrom.value) return `From ${nameOf(linkingFrom.value)}: now choose the other end.`;
  return modes.find(([name]) => name === mode.value)?.[2];
}

export function AdminsOnly() {
  return (
    <p>
      The chart editor is for admins. <a href={liveHref({ page: "admin" })}>Sign in</a> to use it.
    </p>
  );
}

function PlanList() {
  const { pins, links } = plan.value;
  if (pins.length + links.length === 0) return null;
  return (
    <Section title="Pins and links">
      <ul class="plan">
        {pins.map(({ x, y }, pin) => (
          <li key={`pin ${pin} at ${x},${y}`}>
            <span>
              {nameOf({ pin })} at {x}, {y}
            </span>
            <button
              aria-label={`Move ${nameOf({ pin })}`}
              aria-pressed={movingPin.value === pin}
              onClick={() => (movingPin.value = movingPin.value === pin ? null : pin)}
            >
              Move
            </button>
            <button aria-label={`Remove ${nameOf({ pin })}`} onClick={() => removePin(pin)}>
              Remove
            </button>
          </li>
        ))}
        {links.map(({ from, to }, index) => {
          const name = `${nameOf(from)} to ${nameOf(to)}`;
          return (
            <li key={`link${index}`}>
              <span>{name}</span>
              <button aria-label={`Remove ${name}`} onClick={() => removeLink(index)}>
                Remove
              </button>
            </li>
          );
        })}
      </ul>
    </Section>
  );
}

export function ChartEditor() {
  const { busy, problem, attempt } = useAttempt();
  const unread = useSignal("");
  useEffect(() => {
    if (busy || !isAdmin.value || connection.value !== "live") return;
    fetchNet().catch((error: unknown) => (unread.value = messageOf(error)));
  }, [beat.value, isAdmin.value, liveWorldId.value]);

  if (!isAdmin.value) return <AdminsOnly />;
  if (sideKey.value) return <Note>Lanes are edited in the live sea, not in a rewind or a drill.</Note>;
  if (!woven.value) return <Awaited error={unread.value} />;
  return (
    <div class="panel pilotage">
      <div class="buttons" role="group" aria-label="What a click does">
        {modes.map(([name, label]) => (
          <button
            key={name}
            aria-pressed={mode.value === name}
            onClick={() => {
              mode.value = name;
              linkingFrom.value = movingPin.value = null;
            }}
          >
            {label}
          </button>
        ))}
      </div>
      <Note>{hint()}</Note>
      <PlanList />
      <div class="buttons">
        <button disabled={busy} onClick={() => attempt(reweave)}>
          Reweave
        </button>
        <button disabled={!changed.value} onClick={discard}>
          Discard changes
        </button>
      </div>
      <p role="alert" class="note bad">
        {problem && `Not rewoven. ${problem} `}
        {joined.value && "Another admin’s changes have been joined to yours. Look them over, then reweave."}
      </p>
      <p role="status" aria-label="Net">
        Lanes take {woven.value.lane_cells.toLocaleString("en")} cells,{" "}
        {(woven.value.coverage * 100).toFixed(1)}% of the water.
        {changed.value && " Your changes are not woven yet."}
      </p>
      <Section title="Ports">
        <Note>Ports are moved in a draft, from which a new world can be started.</Note>
        <button onClick={() => go({ page: "draft" })}>Open a draft</button>
      </Section>
    </div>
  );
}
