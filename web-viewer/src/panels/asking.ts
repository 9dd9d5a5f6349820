// Hooks that ask the HTTP API, and never show the answer to a question that has since changed.
import { signal } from "@preact/signals";
import { useEffect, useState } from "preact/hooks";
import { api } from "../state/api";
import { connection, sideKey, worldId } from "../state/live";
import type { List } from "./views";

type Query = Parameters<typeof api>[1];

const beatMs = 3000;
const beat = signal(0);
setInterval(() => document.hidden || beat.value++, beatMs);

interface Asking {
  /** Ask again every few seconds. */
  live?: boolean;
  /** Wait this long first, in case the question changes. */
  delayMs?: number;
  /** Keep showing the last answer until the next comes, so that a list does not blink as its filter is typed. */
  linger?: boolean;
}

export interface Answer<Reply> {
  reply?: Reply;
  error?: string;
}

export const messageOf = (error: unknown) => (error instanceof Error ? error.message : String(error));

/** A null path asks nothing. */
export function useAnswer<Reply>(path: string | null, query: Query = {}, asking: Asking = {}): Answer<Reply> {
  const question = JSON.stringify([worldId.value, sideKey.value, path, query]);
  const [answer, setAnswer] = useState<Answer<Reply> & { question?: string }>({});
  const reachable = connection.value === "live";
  const round = asking.live ? beat.value : 0;

  useEffect(() => {
    if (path === null || !reachable) return;
    let wanted = true;
    const timer = setTimeout(() => {
      api<Reply>(path, query).then(
        (reply) => wanted && setAnswer({ question, reply }),
        (error: unknown) => wanted && setAnswer({ question, error: messageOf(error) }),
      );
    }, asking.delayMs);
    return () => {
      wanted = false;
      clearTimeout(timer);
    };
  }, [question, reachable, round]);

  return answer.question === question || (asking.linger && path !== null) ? answer : {};
}

export interface Pages<Item> {
  items?: Item[];
  error?: string;
  /** Adds the next page. Missing at the end of the list. */
  more?: () => void;
}

/** A list that grows a page at a time. Once it has grown it holds still, so the reader keeps their place. */
export function usePages<Item>(path: string, query: Query, asking: Asking = {}): Pages<Item> {
  const question = JSON.stringify([worldId.value, sideKey.value, path, query]);
  const [grown, setGrown] = useState<{ question: string; list: List<Item>; error?: string } | null>(null);
  const held = grown?.question === question ? grown : null;
  const first = useAnswer<List<Item>>(held ? null : path, query, asking);
  const list = held?.list ?? first.reply;
  useEffect(() => () => setGrown(null), [question]);

  function more(so: List<Item>): void {
    api<List<Item>>(path, { ...query, cursor: so.next }).then(
      ({ items, next }) => setGrown({ question, list: { items: [...so.items, ...items], next } }),
      (error: unknown) => setGrown({ question, list: so, error: messageOf(error) }),
    );
  }
  return {
    items: list?.items,
    error: held?.error ?? first.error,
    more: list?.next ? () => more(list) : undefined,
  };
}
