import { outOfReach, Refusal } from "../stream/refusal";
import type { Gets, Posts } from "../stream/routes";
import { sideKey } from "./live";

export type Query = Record<string, string | number | null | undefined>;

async function call<Reply>(path: string, query: Query, options: RequestInit): Promise<Reply> {
  const url = new URL(`api/v1/${path}`, location.href);
  for (const [name, value] of Object.entries(query)) {
    if (value != null && value !== "") url.searchParams.set(name, String(value));
  }
  const response = await fetch(url, options).catch(() => null);
  // What is not JSON came from a proxy that could not reach the server either.
  const reply: unknown = await response?.json().catch(() => null);
  if (!reply) throw outOfReach();
  if (response?.ok) return reply as Reply;
  const { code, detail } = reply as { code: string; detail?: string };
  throw detail ? new Refusal(code, detail) : outOfReach();
}

/** The JSON at a path under /api/v1/, of the world on screen. Empty parameters are left out. Rejects with a Refusal. */
export function api<Path extends keyof Gets>(path: Path, query: Query = {}): Promise<Gets[Path]> {
  return call(path, { side: sideKey.peek(), ...query }, {});
}

/** Goes to the live sea, whatever is on screen. */
export function post<Path extends keyof Posts>(
  path: Path,
  body: object,
  token?: string | null,
): Promise<Posts[Path]> {
  const headers = token ? { authorization: `Bearer ${token}` } : undefined;
  return call(path, {}, { method: "POST", headers, body: JSON.stringify(body) });
}
