// Tells a ruler, wherever she is looking, that something awaits her answer.
import { signal } from "@preact/signals";
import { liveHref, parameter } from "../../state/address";
import { helm, ruled } from "../../state/helm";
import { selecting, selection } from "../../state/selection";
import { counted, spaced } from "../../ui/format";
import { IconButton } from "../../ui/Icon";

export const throneHref = (id: number) => liveHref({ ...selecting({ kind: "realm", id }), tab: "throne" });

const tab = parameter("tab");
const dismissed = signal<string[]>([]);

function matters(): string[] {
  const { events = [], letters = 0, crises = 0 } = helm.value?.petitions ?? {};
  return [
    ...events.map(spaced),
    ...(letters > 0 ? [counted(letters, "letter")] : []),
    ...(crises > 0 ? [crises > 1 ? `${crises} crises` : "a crisis"] : []),
  ];
}

// What has been answered is news if it comes again.
helm.subscribe((known) => {
  if (known && dismissed.peek().length > 0)
    dismissed.value = dismissed.peek().filter((matter) => matters().includes(matter));
});

export function AwaitingAnswer() {
  const [realm, waiting] = [ruled.value, matters()];
  if (realm === undefined || waiting.every((matter) => dismissed.value.includes(matter))) return null;
  const { kind, id } = selection.value ?? {};
  if (kind === "realm" && id === realm && (tab.value ?? "throne") === "throne") return null;
  return (
    <p class="billboard card" role="status" aria-label="Awaiting your answer">
      <span>
        Awaiting your answer: {waiting.join(", ")}. <a href={throneHref(realm)}>Go to your throne</a>
      </span>
      <IconButton name="close" label="Answer later" onClick={() => (dismissed.value = waiting)} />
    </p>
  );
}
