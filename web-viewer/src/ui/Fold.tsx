import { signal } from "@preact/signals";
import type { ComponentChildren } from "preact";

/** By title. A fold stays open while its tab is out of sight or the server is away. */
const opened = signal<Record<string, boolean>>({});

/** A section that is drawn, and asks the server things, only while it is open. */
export function Fold({
  title,
  aside,
  children,
}: {
  title: string;
  aside?: string;
  children: ComponentChildren;
}) {
  const open = opened.value[title] ?? false;
  return (
    <details
      class="fold"
      aria-label={title}
      open={open}
      onToggle={({ currentTarget }) => (opened.value = { ...opened.value, [title]: currentTarget.open })}
    >
      <summary>
        <h3>{title}</h3>
        {aside && <span>{aside}</span>}
      </summary>
      {open && children}
    </details>
  );
}
