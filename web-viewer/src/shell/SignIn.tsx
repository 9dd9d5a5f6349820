import { useSignal } from "@preact/signals";
import { Players } from "../features/helm";
import { go } from "../state/address";
import { notTheAdmins, present, signOut } from "../state/identity";
import { adminName } from "../state/keyring";
import { announce } from "../state/notice";
import { isAdmin } from "../state/session";
import { useAttempt } from "../ui/asking";

export function SignIn() {
  const token = useSignal("");
  const { problem, attempt } = useAttempt();

  async function submit() {
    const captain = await present(token.value.trim());
    if (captain) throw new Error(notTheAdmins(captain));
    go({ page: null });
    announce("Signed in. The clock is yours.");
  }

  if (isAdmin.value) {
    return (
      <div class="sign-in">
        <p>You are signed in, and may change the clock and order voyages.</p>
        <button onClick={() => go({ page: "editor" })}>Chart editor</button>
        <button onClick={signOut}>Sign out</button>
        <Players />
      </div>
    );
  }
  return (
    <form
      class="sign-in"
      onSubmit={(event) => {
        event.preventDefault();
        attempt(submit);
      }}
    >
      <p>
        Anyone may watch. To change the clock you need the admin token, which the server prints when it
        starts.
      </p>
      <label>
        Admin token
        <input
          type="password"
          autocomplete="current-password"
          required
          onInput={({ currentTarget }) => (token.value = currentTarget.value)}
        />
      </label>
      <label>
        Your name, as others will see it
        <input
          autocomplete="username"
          maxLength={32}
          value={adminName.value ?? ""}
          onInput={({ currentTarget }) => (adminName.value = currentTarget.value)}
        />
      </label>
      <p role="alert">{problem}</p>
      <button>Sign in</button>
    </form>
  );
}
