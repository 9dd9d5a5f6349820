// The ports, ships, people and realms that this browser's reader follows in this sea.
import { computed } from "@preact/signals";
import type { Mention } from "@spindrift/client";
import { liveWorldId } from "../../state/live";
import { announce } from "../../state/notice";
import { remembered } from "../../state/remembered";
import { isSame, type Subject } from "../../state/subjects";
import { drilling } from "../../state/worlds";

/** As many as the gazette's route takes. */
const most = 32;

type Followed = Subject & Mention;

const store = computed(() => remembered(`followed.${liveWorldId.value}`));

export const followed = computed(() => JSON.parse(store.value.value ?? "[]") as Followed[]);

export function stopFollowing(subject: Subject): void {
  store.peek().value = JSON.stringify(followed.peek().filter((other) => !isSame(other, subject)));
}

function follow(subject: Followed): void {
  if (followed.peek().length >= most)
    return announce(`The gazette follows at most ${most}. Drop one at the foot of its page first.`);
  store.peek().value = JSON.stringify([...followed.peek(), subject]);
  announce(`News of ${subject.name} will come first in your gazette.`);
}

export function AddToGazette({ kind, of: { id, name } }: { kind: Subject["kind"]; of: Mention }) {
  // A drill's ids name other things in the sea.
  if (drilling.value) return null;
  const subject = { kind, id, name };
  const added = followed.value.some((other) => isSame(other, subject));
  return (
    <button type="button" class="action" onClick={() => (added ? stopFollowing : follow)(subject)}>
      {added ? "Drop from gazette" : "Add to gazette"}
    </button>
  );
}
