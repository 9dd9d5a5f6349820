// Preact's own lazy() comes with preact/compat, which would change what onChange means on every field.
import { signal } from "@preact/signals";
import type { ComponentType } from "preact";
import { useEffect } from "preact/hooks";
import { connection } from "../state/live";
import { Awaited } from "./layout";

/** A screen whose code is fetched when it is first shown. */
export function deferred<Props extends object>(fetch: () => Promise<ComponentType<Props>>) {
  const fetched = signal<ComponentType<Props> | "failed" | null>(null);
  return function Deferred(props: Props) {
    // A browser remembers a failed import, so none is tried while the server is away.
    const reachable = connection.value === "live";
    useEffect(() => {
      if (!reachable || fetched.peek()) return;
      fetch().then(
        (screen) => (fetched.value = screen),
        () => (fetched.value = "failed"),
      );
    }, [reachable]);
    const Screen = fetched.value;
    if (Screen !== "failed") return Screen ? <Screen {...props} /> : <Awaited />;
    return (
      <p role="alert">
        This page could not be fetched. The server may have a newer viewer.{" "}
        <button onClick={() => location.reload()}>Reload</button>
      </p>
    );
  };
}
