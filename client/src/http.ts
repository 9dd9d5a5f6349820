// The routes under /api/v1, each typed by its path.
import type { Problem } from "./generated/api.js";
import { outOfReach, Refusal } from "./refusal.js";
import type { Bodies, Gets, Posts, Queries } from "./routes.js";

/** Where the viewer is served, with the final slash that relative paths need. */
export function rootOf(address: string): string {
  const url = /^https?:\/\//i.test(address) ? new URL(address) : null;
  if (!url) throw new TypeError(`A server's address begins with http:// or https://, unlike "${address}"`);
  return url.origin + url.pathname.replace(/\/?$/, "/");
}

/** Each call is made once, and rejects with a Refusal. */
export class HttpApi {
  private readonly root: string;

  constructor(address: string) {
    this.root = rootOf(address);
  }

  /** Empty parameters are left out. One that `signal` aborts is rejected as `unavailable`. */
  get<Path extends keyof Gets>(
    path: Path,
    query?: Queries[Path],
    token?: string | null,
    signal?: AbortSignal,
  ): Promise<Gets[Path]> {
    return this.call(path, query ?? {}, { signal }, token);
  }

  post<Path extends keyof Posts>(
    path: Path,
    body: Bodies[Path],
    token?: string | null,
  ): Promise<Posts[Path]> {
    return this.call(path, {}, { method: "POST", body: JSON.stringify(body) }, token);
  }

  private async call<Reply>(
    path: string,
    query: object,
    options: RequestInit,
    token?: string | null,
  ): Promise<Reply> {
    const url = new URL(`api/v1/${path}`, this.root);
    for (const [name, value] of Object.entries(query)) {
      if (value != null && value !== "") url.searchParams.set(name, String(value));
    }
    const headers = token ? { authorization: `Bearer ${token}` } : undefined;
    const response = await fetch(url, { ...options, headers }).catch(() => null);
    // What is not JSON came from a proxy that could not reach the server either.
    const reply: unknown = await response?.json().catch(() => null);
    if (!reply) throw outOfReach();
    if (response?.ok) return reply as Reply;
    const { code, detail, reason } = reply as Problem;
    throw detail ? new Refusal(code, detail, reason) : outOfReach();
  }
}
