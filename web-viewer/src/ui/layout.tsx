import type { ComponentChildren } from "preact";
import type { Pages } from "./asking";

interface Wrapper {
  children: ComponentChildren;
}

export function Section({ title, aside, children }: Wrapper & { title: string; aside?: string }) {
  return (
    <section class="section" aria-label={title}>
      <header>
        <h3>{title}</h3>
        {aside && <span>{aside}</span>}
      </header>
      {children}
    </section>
  );
}

/** A few headline figures, side by side. */
export function Figures({ of }: { of: [label: string, value: string][] }) {
  return (
    <dl class="tally">
      {of.map(([label, value]) => (
        <div key={label}>
          <dt>{label}</dt>
          <dd>{value}</dd>
        </div>
      ))}
    </dl>
  );
}

/** A line of a `<ul class="rows">`: something on the left, and what is said of it on the right. */
export function Row({ children, aside }: Wrapper & { aside: ComponentChildren }) {
  return (
    <li>
      <span>{children}</span>
      <span class="aside">{aside}</span>
    </li>
  );
}

export type Tone = "good" | "bad" | "warn" | "plain";

export function Tag({ tone, children }: Wrapper & { tone: Tone }) {
  return <span class={`tag ${tone}`}>{children}</span>;
}

export function Note({ children }: Wrapper) {
  return <p class="note">{children}</p>;
}

/** Stands in for an answer that has not come. */
export function Awaited({ error }: { error?: string }) {
  if (!error) return <Note>Looking it up…</Note>;
  return (
    <p class="note bad" role="alert">
      {error}
    </p>
  );
}

/** The foot of a paged list: why it is empty, or the way to more of it. */
export function ListFoot({ pages, empty, more }: { pages: Pages<unknown>; empty: string; more: string }) {
  return (
    <>
      {(!pages.items || pages.error) && <Awaited error={pages.error} />}
      {pages.items?.length === 0 && !pages.more && <Note>{empty}</Note>}
      {pages.more && (
        <button type="button" class="more" onClick={pages.more}>
          {more}
        </button>
      )}
    </>
  );
}
