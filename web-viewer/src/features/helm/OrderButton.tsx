import type { Intent, Objection } from "@spindrift/client";
import type { ComponentChildren } from "preact";
import { useId, useRef } from "preact/hooks";
import { helm, order } from "../../state/helm";

interface Props {
  intent: Intent;
  /** If left out, what the server says of this kind of order. */
  refusal?: Objection | null;
  /** For a screen reader, where the button's own word needs its row to make sense. */
  label?: string;
  /** Asked first, for what cannot be undone. */
  question?: string;
  pressed?: boolean;
  children: ComponentChildren;
}

/** A second press sooner than this is half of a double click or tap, or a key held down. */
const doublePressMs = 500;

/** Gives an order, or says beside itself why the order would be refused. */
export function OrderButton({ intent, refusal, label, question, pressed, children }: Props) {
  const reasonId = useId();
  const usual: Partial<Record<Intent["kind"], Objection | null>> = helm.value?.refusals ?? {};
  const objection = refusal === undefined ? usual[intent.kind] : refusal;
  const last = useRef({ pressed: -Infinity, answered: true }).current;

  async function give({ detail, timeStamp }: MouseEvent): Promise<void> {
    // The count of clicks also catches one that lands on the button which has taken the first one's place.
    const repeated = detail > 1 || !last.answered || timeStamp - last.pressed < doublePressMs;
    last.pressed = timeStamp;
    if (repeated || objection || (question && !confirm(question))) return;
    last.answered = false;
    await order(intent);
    last.answered = true;
  }

  return (
    <span class="order">
      <button
        type="button"
        aria-label={label}
        aria-pressed={pressed}
        aria-disabled={!!objection}
        aria-describedby={objection ? reasonId : undefined}
        onClick={(event) => void give(event)}
      >
        {children}
      </button>
      {objection && <small id={reasonId}>{objection.message}</small>}
    </span>
  );
}
