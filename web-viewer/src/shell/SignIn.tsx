import { useSignal } from "@preact/signals";
import { Register } from "../helm/Register";
import { go } from "../state/address";
import { announce } from "../state/notice";
import { adminName, isAdmin, signIn, signOut } from "../state/session";

export function SignIn() {
  const token = useSignal("");
  const problem = useSignal("");

  async function submit() {
    try {
      await signIn(token.value.trim());
      go({ page: null });
      announce("Signed in. The clock is yours.");
    } catch (error) {
      problem.value = (error as Error).message;
    }
  }

  if (isAdmin.value) {
    return (
      <div class="sign-in">
        <p>You are signed in, and may change the clock and order voyages.</p>
        <button onClick={() => go({ page: "editor" })}>Chart editor</button>
        <button onClick={signOut}>Sign out</button>
        <Register />
      </div>
    );
  }
  return (
    <form
      class="sign-in"
      onSubmit={(event) => {
        event.preventDefault();
        void submit();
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
      <p role="alert">{problem.value}</p>
      <button>Sign in</button>
    </form>
  );
}
