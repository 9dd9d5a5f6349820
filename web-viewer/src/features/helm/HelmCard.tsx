import { helmShown } from "../../state/helm";
import { deferred } from "../../ui/deferred";
import { Sheet } from "../../ui/Sheet";
import "./helm.css";
import { KeepInView } from "./KeepInView";

const Contents = deferred(async () => (await import("./Deck")).Contents);

export function HelmCard() {
  return (
    <Sheet
      name="helm"
      label="Helm"
      title="Helm"
      actions={<KeepInView />}
      close={{ label: "Close the helm", onClick: () => (helmShown.value = false) }}
    >
      <div class="panel">
        <Contents />
      </div>
    </Sheet>
  );
}
