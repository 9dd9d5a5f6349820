// The settings in which orders stand.
import type { ComponentChildren } from "preact";
import { Note } from "./layout";
import { OrderButton, type Ordering } from "./OrderButton";

interface Headed {
  title: string;
  note?: ComponentChildren;
  children?: ComponentChildren;
}

/** One order. Its children are the fields of its particulars. */
export function OrderForm({
  title,
  note,
  button,
  children,
  ...ordering
}: Headed & Ordering & { button: string }) {
  return (
    <form class="order-form" aria-label={title} noValidate>
      <h4>{title}</h4>
      {note && <Note>{note}</Note>}
      <div class="order-fields">{children}</div>
      <OrderButton {...ordering}>{button}</OrderButton>
    </form>
  );
}

/** Several orders that share their fields. It is no form, since Enter could not tell which was meant. */
export function OrderGroup({ title, note, children }: Headed) {
  return (
    <div class="order-form" role="group" aria-label={title}>
      <h4>{title}</h4>
      {note && <Note>{note}</Note>}
      {children}
    </div>
  );
}

/** A line of a `<ul class="listed">`: something on the left, and the order that concerns it on the right. */
export function OrderRow({
  button,
  children,
  ...ordering
}: Ordering & { button: string; children: ComponentChildren }) {
  return (
    <li class="order-row">
      <span>{children}</span>
      <OrderButton {...ordering}>{button}</OrderButton>
    </li>
  );
}
