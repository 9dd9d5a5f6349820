import { useSignal } from "@preact/signals";
import { comeAboard, signOn } from "../state/helm";

interface Asking {
  label: string;
  button: string;
  secret?: boolean;
  send: (text: string) => Promise<void>;
}

function Ask({ label, button, secret, send }: Asking) {
  const text = useSignal("");
  const problem = useSignal("");
  return (
    <form
      onSubmit={(event) => {
        event.preventDefault();
        send(text.value.trim()).catch((error: Error) => (problem.value = error.message));
      }}
    >
      <label>
        {label}
        <input
          type={secret ? "password" : "text"}
          autocomplete="off"
          required
          onInput={({ currentTarget }) => (text.value = currentTarget.value)}
        />
      </label>
      <button>{button}</button>
      <p class="bad" role="alert">
        {problem.value}
      </p>
    </form>
  );
}

export function SignOn() {
  return (
    <>
      <h2>Take the helm</h2>
      <p>Sign on, and you are given a sloop and a purse. The sea will treat you like any other captain.</p>
      <Ask label="Captain’s name" button="Sign on" send={signOn} />
      <details>
        <summary>I have sailed here before</summary>
        <Ask label="Your token" button="Return" secret send={comeAboard} />
      </details>
    </>
  );
}
