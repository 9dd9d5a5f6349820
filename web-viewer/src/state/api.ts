import { sideKey } from "./live";

/** Its message is the server's own account of what went wrong. */
export class ApiError extends Error {
  constructor(
    message: string,
    readonly status: number,
  ) {
    super(message);
  }
}

/** The JSON at a path under /api/v1/. Empty parameters are left out. With a body, it is a POST. */
export async function api<Reply>(
  path: string,
  query: Record<string, string | number | null | undefined> = {},
  signal?: AbortSignal,
  body?: object,
): Promise<Reply> {
  const url = new URL(`api/v1/${path}`, location.href);
  for (const [name, value] of Object.entries({ side: sideKey.peek(), ...query })) {
    if (value != null && value !== "") url.searchParams.set(name, String(value));
  }
  const response = await fetch(url, { signal, ...(body && { method: "POST", body: JSON.stringify(body) }) });
  if (response.ok) return (await response.json()) as Reply;
  const problem = (await response.json().catch(() => ({}))) as { detail?: string };
  throw new ApiError(problem.detail ?? response.statusText, response.status);
}
