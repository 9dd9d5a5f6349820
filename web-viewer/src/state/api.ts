import { type Gets, HttpApi, isRefusal, type Posts } from "@spindrift/client";
import { adminToken, staffTokenRefused } from "./keyring";
import { sideKey } from "./live";
import { announce } from "./notice";
import { reword } from "./refusal";

export type Query = Record<string, string | number | null | undefined>;

const http = new HttpApi(new URL(".", location.href).href);

const refusedWith = (token?: string | null) => (error: unknown) => {
  // A revoked token that was tried again and again would slow every sign-in from this address.
  if (isRefusal(error, "unauthorized") && token && token === adminToken.peek()) {
    adminToken.value = "";
    announce(staffTokenRefused);
  }
  return reword(error);
};

/** The JSON at a path under /api/v1/, of the world on screen. Empty parameters are left out. Rejects with a Refusal. */
export function api<Path extends keyof Gets>(
  path: Path,
  query: Query = {},
  token?: string | null,
): Promise<Gets[Path]> {
  return http.get(path, { side: sideKey.peek(), ...query } as never, token).catch(refusedWith(token));
}

/** Goes to the live sea, whatever is on screen. */
export function post<Path extends keyof Posts>(
  path: Path,
  body: object,
  token?: string | null,
): Promise<Posts[Path]> {
  return http.post(path, body as never, token).catch(refusedWith(token));
}
