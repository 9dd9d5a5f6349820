import { useSignal } from "@preact/signals";
import type { ComponentChildren, InputHTMLAttributes } from "preact";
import { useAttempt } from "../../ui/asking";
import { Awaited } from "../../ui/layout";
import { copy } from "../../ui/sharing";

/** Gives a field by its name, trimmed. */
export type Filled = (name: string) => string;

interface Asking {
  button: string;
  /** What it resolves with is shown under the form. */
  send: (field: Filled) => Promise<ComponentChildren>;
  children: ComponentChildren;
}

/** It is emptied once it has been sent. */
export function Form({ button, send, children }: Asking) {
  const { problem, attempt } = useAttempt();
  const outcome = useSignal<ComponentChildren>(null);
  async function submit(form: HTMLFormElement): Promise<void> {
    const data = new FormData(form);
    outcome.value = await send((name) => ((data.get(name) as string | null) ?? "").trim());
    form.reset();
  }
  return (
    <>
      <form
        class="fields"
        onSubmit={(event) => {
          event.preventDefault();
          const form = event.currentTarget;
          attempt(() => submit(form));
        }}
      >
        {children}
        <button onClick={(event) => event.detail > 1 && event.preventDefault()}>{button}</button>
      </form>
      {problem ? <Awaited error={problem} /> : <div role="status">{outcome.value}</div>}
    </>
  );
}

export function Field({ label, ...input }: { label: string } & InputHTMLAttributes<HTMLInputElement>) {
  return (
    <label class={input.type === "number" ? "short" : ""}>
      {label}
      <input autocomplete="off" {...input} />
    </label>
  );
}

/** A token or a link that the server gives only once. */
export function Secret({ what, text }: { what: string; text: string }) {
  return (
    <p class="secret">
      <span>This is the {what}. It is shown only now.</span>
      <code>{text}</code>
      <button type="button" onClick={() => copy(text, what)}>
        Copy
      </button>
    </p>
  );
}

interface Doing {
  children: string;
  /** For a screen reader, where many buttons have the same words. */
  of?: string;
  /** Asked first, if it cannot be undone. */
  question?: string;
  deed: () => Promise<unknown>;
}

export function Action({ children, of, question, deed }: Doing) {
  const { problem, attempt } = useAttempt();
  return (
    <>
      <button
        type="button"
        aria-label={of && `${children} ${of}`}
        onClick={({ detail }) => detail < 2 && (!question || confirm(question)) && attempt(deed)}
      >
        {children}
      </button>
      {problem && <Awaited error={problem} />}
    </>
  );
}

export const linkTo = (address: string) => new URL(`./#${address}`, location.href).href;
