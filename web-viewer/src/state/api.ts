import { outOfReach, Refusal } from "../stream/refusal";
import type { Gets, Posts } from "../stream/routes";
import { adminToken, staffTokenRefused } from "./keyring";
import { sideKey } from "./live";
import { announce } from "./notice";

export type Query = Record<string, string | number | null | undefined>;

async function call<Reply>(
  path: string,
  query: Query,
  options: RequestInit,
  token?: string | null,
): Promise<Reply> {
  const url = new URL(`api/v1/${path}`, location.href);
  for (const [name, value] of Object.entries(query)) {
    if (value != null && value !== "") url.searchParams.set(name, String(value));
  }
  const headers = token ? { authorization: `Bearer ${token}` } : undefined;
  const response = await fetch(url, { ...options, headers }).catch(() => null);
  // What is not JSON came from a proxy that could not reach the server either.
  const reply: unknown = await response?.json().catch(() => null);
  if (!reply) throw outOfReach();
  if (response?.ok) return reply as Reply;
  const { code, detail } = reply as { code: string; detail?: string };
  // A revoked token that was tried again and again would slow every sign-in from this address.
  if (code === "unauthorized" && token && token === adminToken.peek()) {
    adminToken.value = "";
    announce(staffTokenRefused);
  }
  throw detail ? new Refusal(code, detail) : outOfReach();
}

/** The JSON at a path under /api/v1/, of the world on screen. Empty parameters are left out. Rejects with a Refusal. */
export function api<Path extends keyof Gets>(
  path: Path,
  query: Query = {},
  token?: string | null,
): Promise<Gets[Path]> {
  return call(path, { side: sideKey.peek(), ...query }, {}, token);
}

/** Goes to the live sea, whatever is on screen. */
export function post<Path extends keyof Posts>(
  path: Path,
  body: object,
  token?: string | null,
): Promise<Posts[Path]> {
  return call(path, {}, { method: "POST", body: JSON.stringify(body) }, token);
}
