// The frame of every card that holds a panel: a head that stays put, over a body that scrolls.
import { type Signal, signal } from "@preact/signals";
import type { ComponentChildren } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { compact } from "../state/theme";
import { Grip } from "./Grip";
import { IconButton } from "./Icon";

/** Where each lies on a wide screen. A compact one has a single place for them all. */
const places = { news: "left", helm: "left", drill: "left", inspector: "right", page: "right" };
type SheetName = keyof typeof places;

/** Those open, the latest last. In each place only the latest is seen. */
const pile = signal<SheetName[]>([]);

const without = (name: SheetName) => pile.peek().filter((other) => other !== name);
export const raise = (name: SheetName) => (pile.value = [...without(name), name]);

export function isOnTop(name: SheetName): boolean {
  return pile.value.filter((other) => compact.value || places[other] === places[name]).at(-1) === name;
}

/** A sheet that lies under another is brought up rather than closed. */
export function toggleSheet(name: SheetName, shown: Signal<boolean>): void {
  if (shown.value && pile.value.includes(name) && !isOnTop(name)) raise(name);
  else shown.value = !shown.value;
}

/** The attributes of a sheet, which comes to the top when it opens and whenever its `topic` changes. */
export function useSheet(name: SheetName, topic?: string) {
  useLayoutEffect(() => {
    raise(name);
    return () => void (pile.value = without(name));
  }, [name, topic]);
  return {
    class: `card sheet-card ${places[name]} ${name}`,
    hidden: pile.value.includes(name) && !isOnTop(name),
  };
}

interface Head {
  title: string;
  actions?: ComponentChildren;
  close?: { label: string; onClick: () => void };
}

export function SheetHead({ title, actions, close }: Head) {
  return (
    <header>
      <span class="title">{title}</span>
      <Grip />
      {actions}
      {close && <IconButton name="close" {...close} />}
    </header>
  );
}

interface SheetProps extends Head {
  name: SheetName;
  label: string;
  topic?: string;
  children: ComponentChildren;
}

export function Sheet({ name, label, topic, children, ...head }: SheetProps) {
  return (
    <aside key={topic} {...useSheet(name, topic)} aria-label={label}>
      <SheetHead {...head} />
      <div class="body scrolls" tabIndex={0}>
        {children}
      </div>
    </aside>
  );
}
