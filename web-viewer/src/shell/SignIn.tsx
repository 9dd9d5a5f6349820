import { useSignal } from "@preact/signals";
import { Admin } from "../features/admin";
import { go } from "../state/address";
import { notTheAdmins, present } from "../state/identity";
import { adminName } from "../state/keyring";
import { announce } from "../state/notice";
import { isAdmin, staff } from "../state/session";
import { useAttempt } from "../ui/asking";

export function SignIn() {
  const token = useSignal("");
  const { problem, attempt } = useAttempt();

  async function submit() {
    const captain = await present(token.value.trim());
    if (captain) throw new Error(notTheAdmins(captain));
    go({ page: null });
    announce(
      isAdmin.value
        ? "Signed in. The clock is yours."
        : "Signed in. You may manage the players, under Admin.",
    );
  }

  if (staff.value) return <Admin />;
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
        starts. If the host has given you a token of your own, it goes here too.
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
