// Hooks that ask the HTTP API, and never show the answer to a question that has since changed.
import { signal, useSignal } from "@preact/signals";
import type { Gets, Items } from "@spindrift/client";
import { useEffect, useState } from "preact/hooks";
import { api, type Query } from "../state/api";
import { ordersGiven } from "../state/helm";
import { connection, sideKey, today, worldId } from "../state/live";
import { seeking } from "../state/worlds";

const beatMs = 3000;
/** Rises whenever live answers are due to be asked for again. */
export const beat = signal(0);
setInterval(() => document.hidden || beat.value++, beatMs);
ordersGiven.subscribe((count) => count > 0 && (beat.value = beat.peek() + 1));

interface Asking {
  /** Ask again every few seconds. */
  live?: boolean;
  /** Wait this long first, in case the question changes. */
  delayMs?: number;
  /** Keep showing the last answer until the next comes, so that a list does not blink as its filter is typed. */
  linger?: boolean;
  /** For a route that not everyone may ask. */
  token?: string | null;
}

export interface Answer<Reply> {
  reply?: Reply;
  error?: string;
  /** What it answers. */
  question?: string;
}

export const messageOf = (error: unknown) => (error instanceof Error ? error.message : String(error));

/** Does one thing at a time, so that a double click does it once, and keeps why it failed. */
export function useAttempt() {
  const busy = useSignal(false);
  const problem = useSignal("");
  function attempt(deed: () => Promise<unknown>): void {
    if (busy.value) return;
    [busy.value, problem.value] = [true, ""];
    deed()
      .catch((error: unknown) => (problem.value = messageOf(error)))
      .finally(() => (busy.value = false));
  }
  return { busy: busy.value, problem: problem.value, attempt };
}

/** A null path asks nothing. */
export function useAnswer<Path extends keyof Gets>(
  path: Path | null,
  query: Query = {},
  asking: Asking = {},
): Answer<Gets[Path]> {
  const side = sideKey.value;
  const question = JSON.stringify([worldId.value, side, path, query]);
  const [answer, setAnswer] = useState<Answer<Gets[Path]>>({});
  const reachable = connection.value === "live" && (query.side === "" || !seeking.value);
  const round = asking.live ? beat.value : 0;

  useEffect(() => {
    if (path === null || !reachable) return;
    let mounted = true;
    // The page moves to another world a frame before this effect is undone.
    const wanted = () => mounted && sideKey.peek() === side;
    const timer = setTimeout(() => {
      if (!wanted()) return;
      api(path, query, asking.token).then(
        (reply) => wanted() && setAnswer({ question, reply }),
        (error: unknown) => wanted() && setAnswer({ question, error: messageOf(error) }),
      );
    }, asking.delayMs);
    return () => {
      mounted = false;
      clearTimeout(timer);
    };
  }, [question, reachable, round]);

  return answer.question === question || (asking.linger && path !== null) ? answer : {};
}

interface List<Item> {
  items: Item[];
  next: string | null;
}

export interface Pages<Item> {
  items?: Item[];
  error?: string;
  /** Adds the next page. Missing at the end of the list. */
  more?: () => void;
  /** Set while the list is held still. */
  held?: { sinceDay: number; release: () => void };
  /** Given back as `from`, it brings back the list as it now stands. */
  snapshot?: Snapshot<Item>;
}

export interface Snapshot<Item> {
  question: string;
  list: List<Item>;
  day: number;
  error?: string;
}

/** A list that grows a page at a time. Once it has grown it holds still, so the reader keeps their place. */
export function usePages<Path extends keyof Items>(
  path: Path,
  query: Query,
  asking: Asking & { from?: Snapshot<Items[Path]> } = {},
): Pages<Items[Path]> {
  type Item = Items[Path];
  const question = JSON.stringify([worldId.value, sideKey.value, path, query]);
  const [grown, setGrown] = useState(asking.from);
  const held = grown?.question === question ? grown : undefined;
  const first = useAnswer(held ? null : path, query, asking) as Answer<unknown> as Answer<List<Item>>;
  const list = held?.list ?? first.reply;
  const snapshot =
    held ?? (list && first.question === question ? { question, list, day: today.peek() } : undefined);
  useEffect(() => () => setGrown(undefined), [question]);

  function more(so: Snapshot<Item>): void {
    (
      api(path, { ...query, cursor: so.list.next }, asking.token) as Promise<unknown> as Promise<List<Item>>
    ).then(
      ({ items, next }) =>
        setGrown({ question, day: so.day, list: { items: [...so.list.items, ...items], next } }),
      (error: unknown) => setGrown({ ...so, error: messageOf(error) }),
    );
  }
  return {
    items: list?.items,
    error: held?.error ?? first.error,
    more: list?.next ? () => snapshot && more(snapshot) : undefined,
    held: held && { sinceDay: held.day, release: () => setGrown(undefined) },
    snapshot,
  };
}
