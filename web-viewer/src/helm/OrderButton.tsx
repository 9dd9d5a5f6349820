import type { ComponentChildren } from "preact";
import { useId } from "preact/hooks";
import { helm, order } from "../state/helm";
import type { Intent, Objection } from "./views";

interface Props {
  intent: Intent;
  /** If left out, what the server says of this kind of order. */
  refusal?: Objection;
  /** For a screen reader, where the button's own word needs its row to make sense. */
  label?: string;
  /** Asked first, for what cannot be undone. */
  question?: string;
  pressed?: boolean;
  children: ComponentChildren;
}

/** Gives an order, or says beside itself why the order would be refused. */
export function OrderButton({ intent, refusal, label, question, pressed, children }: Props) {
  const reasonId = useId();
  const objection = refusal === undefined ? helm.value?.refusals[intent.kind] : refusal;
  return (
    <span class="order">
      <button
        type="button"
        aria-label={label}
        aria-pressed={pressed}
        aria-disabled={!!objection}
        aria-describedby={objection ? reasonId : undefined}
        onClick={() => !objection && (!question || confirm(question)) && void order(intent)}
      >
        {children}
      </button>
      {objection && <small id={reasonId}>{objection.message}</small>}
    </span>
  );
}
