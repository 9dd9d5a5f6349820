import type { ComponentType } from "preact";
import { useId } from "preact/hooks";
import { amend, parameter } from "../state/address";

export interface Tab<Props> {
  /** In the address. */
  name: string;
  label: string;
  Panel: ComponentType<Props>;
  /** Always, if left out. */
  offered?: (props: Props) => boolean;
}

const chosen = { tab: parameter("tab"), leaf: parameter("leaf"), helm: parameter("helm") };

interface Tabbed<Props> {
  label: string;
  /** The parameter that remembers the choice. */
  keptIn: keyof typeof chosen;
  tabs: Tab<Props>[];
  props: Props;
}

export function Tabs<Props extends object>({ label, keptIn, tabs, props }: Tabbed<Props>) {
  const id = useId();
  const offered = tabs.filter((tab) => tab.offered?.(props) ?? true);
  const open = offered.find((tab) => tab.name === chosen[keptIn].value) ?? offered[0];
  if (!open) return null;

  const onKeyDown = (event: KeyboardEvent) => {
    const at = offered.indexOf(open);
    const places: Record<string, number> = { ArrowLeft: at - 1, ArrowRight: at + 1, Home: 0, End: -1 };
    const place = places[event.key];
    const next = place === undefined ? undefined : offered.at(place % offered.length);
    if (!next) return;
    // The arrows would otherwise pan the chart too.
    event.preventDefault();
    event.stopPropagation();
    amend({ [keptIn]: next.name });
    document.getElementById(`${id}-${next.name}`)?.focus();
  };

  return (
    <>
      <div class="tabs" role="tablist" aria-label={label} onKeyDown={onKeyDown}>
        {offered.map((tab) => (
          <button
            key={tab.name}
            id={`${id}-${tab.name}`}
            type="button"
            role="tab"
            aria-selected={tab === open}
            aria-controls={id}
            tabIndex={tab === open ? 0 : -1}
            onClick={() => amend({ [keptIn]: tab.name })}
          >
            {tab.label}
          </button>
        ))}
      </div>
      <div class="tab-panel" id={id} role="tabpanel" aria-labelledby={`${id}-${open.name}`} tabIndex={0}>
        <open.Panel {...props} />
      </div>
    </>
  );
}
