import { useSignal } from "@preact/signals";
import { aboard, invitation, present, signOn, unknownTokens } from "../../state/identity";
import { type Captain, captains, forgetCaptain } from "../../state/keyring";
import { useAttempt } from "../../ui/asking";
import { Note } from "../../ui/layout";
import { newcomer } from "./first-voyage";

interface Asking {
  label: string;
  button: string;
  secret?: boolean;
  send: (text: string) => Promise<void>;
}

function Ask({ label, button, secret, send }: Asking) {
  const text = useSignal("");
  const { problem, attempt } = useAttempt();
  return (
    <form
      onSubmit={(event) => {
        event.preventDefault();
        attempt(() => send(text.value.trim()));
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
        {problem}
      </p>
    </form>
  );
}

async function begin(name: string): Promise<void> {
  newcomer.value.value = String(await signOn(name));
}

async function returnWith(token: string): Promise<void> {
  if (await present(token)) return;
  throw new Error("That is the admin’s token, not a captain’s. It has signed you in as the admin.");
}

function Kept({ token, name = "your earlier captain" }: Captain) {
  const { problem, attempt } = useAttempt();
  const forget = () => confirm(`Forget ${name}? A token cannot be given again.`) && forgetCaptain(token);
  return (
    <div>
      {unknownTokens.value.includes(token) && (
        <Note>
          This sea does not know {name}. The admin may have removed that captain or replaced the token, or the
          sea was put back to an earlier day. The token is kept in case it returns.
        </Note>
      )}
      <p class="buttons">
        <button type="button" onClick={() => attempt(() => returnWith(token))}>
          Sail as {name}
        </button>
        <button type="button" onClick={forget}>
          Forget {name}
        </button>
      </p>
      {problem && (
        <p class="bad" role="alert">
          {problem}
        </p>
      )}
    </div>
  );
}

/** The others whose tokens this browser holds. */
export function KeptCaptains() {
  const others = captains.value.filter(({ token }) => token !== aboard.value?.token);
  return (
    <>
      {others.map((captain) => (
        <Kept key={captain.token} {...captain} />
      ))}
    </>
  );
}

export function SignOn() {
  return (
    <>
      <h2>Take the helm</h2>
      <p>Sign on, and you are given a sloop and a purse. The sea will treat you like any other captain.</p>
      <KeptCaptains />
      {invitation.value && (
        <Note>
          You have an invitation, which admits you even while sign-on is closed.{" "}
          <button type="button" onClick={() => (invitation.value = null)}>
            Do without it
          </button>
        </Note>
      )}
      <Ask label="Captain’s name" button="Sign on" send={begin} />
      <details>
        <summary>I have sailed here before</summary>
        <Ask label="Your token" button="Return" secret send={returnWith} />
      </details>
    </>
  );
}
