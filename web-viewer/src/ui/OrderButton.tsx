import type { Intent, Objection } from "@spindrift/client";
import type { ComponentChildren } from "preact";
import { useId, useRef } from "preact/hooks";
import { helm, order } from "../state/helm";
import { announce } from "../state/notice";
import { whole } from "./format";
import { useVerdicts } from "./objections";
import "./orders.css";

export interface Ordering {
  intent: Intent;
  /** If left out, what the helm says of this kind of order; failing that, the server is asked. */
  refusal?: Objection | null;
  /** For a screen reader, where the button's own word needs its row to make sense. */
  label?: string;
  /** Asked first, for what cannot be undone. */
  question?: string;
  pressed?: boolean;
  /** Announced once it is obeyed, for an order that changes nothing in sight. */
  told?: string;
  /** Called once it has been carried out. */
  onObeyed?: () => void;
}

/** A second press sooner than this is half of a double click or tap, or a key held down. */
const doublePressMs = 500;

/** The helm's word is on an order with no particulars, or on the wheel and the guns, which have no bad ones. */
function helmsWordOn({ kind, ...particulars }: Intent): Objection | null | undefined {
  const usual: Partial<Record<Intent["kind"], Objection | null>> = helm.value?.refusals ?? {};
  const plain = Object.values(particulars).every((value) => value === undefined);
  return plain || ["steer", "aim", "hand_over"].includes(kind) ? usual[kind] : undefined;
}

/** Gives an order, or says beside itself what it costs and why it would be refused. In a form, Enter presses it. */
export function OrderButton(props: Ordering & { children: ComponentChildren }) {
  const { intent, refusal = helmsWordOn(intent), label, question, pressed, told, onObeyed, children } = props;
  const reasonId = useId();
  const [verdict] = useVerdicts(refusal === undefined ? [intent] : []);
  const objection = verdict ? verdict.refusal : refusal;
  const remark = [verdict?.price && `Costs ${whole(verdict.price)} gold.`, objection?.message]
    .filter(Boolean)
    .join(" ");
  const last = useRef({ pressed: -Infinity, answered: true, remark }).current;
  // While a changed order is checked, the old remark's room is kept, or the buttons below would jump.
  if (verdict || refusal !== undefined) last.remark = remark;

  async function give(event: MouseEvent): Promise<void> {
    event.preventDefault();
    // The count of clicks also catches one that lands on the button which has taken the first one's place.
    const repeated = event.detail > 1 || !last.answered || event.timeStamp - last.pressed < doublePressMs;
    last.pressed = event.timeStamp;
    if (repeated || objection || (question && !confirm(question))) return;
    last.answered = false;
    const obeyed = await order(intent);
    last.answered = true;
    if (!obeyed) return;
    if (told) announce(told);
    onObeyed?.();
  }

  return (
    <span class="order">
      <button
        aria-label={label}
        aria-pressed={pressed}
        aria-disabled={!!objection}
        aria-describedby={remark ? reasonId : undefined}
        onClick={(event) => void give(event)}
      >
        {children}
      </button>
      {last.remark && (
        <small id={reasonId} style={{ visibility: remark ? undefined : "hidden" }}>
          {last.remark}
        </small>
      )}
    </span>
  );
}
