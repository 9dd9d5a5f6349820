import { type Gets, HttpApi, isRefusal, type Posts, Refusal } from "@spindrift/client";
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

let sideQuestions = new AbortController();
let moving: Promise<unknown> | null = null;

/** A rewind or a drill ends as the socket leaves it, so its questions are withdrawn until `move` is over. */
export function whileMoving<Result>(move: () => Promise<Result>): Promise<Result> {
  sideQuestions.abort();
  sideQuestions = new AbortController();
  const result = move();
  const over: Promise<unknown> = Promise.allSettled([moving, result]).then(() => {
    if (moving === over) moving = null;
  });
  moving = over;
  return result;
}

/** The JSON at a path under /api/v1/, of the world on screen. Empty parameters are left out. Rejects with a Refusal. */
export async function api<Path extends keyof Gets>(
  path: Path,
  query: Query = {},
  token?: string | null,
): Promise<Gets[Path]> {
  const asked = { side: sideKey.peek(), ...query };
  const ofScreen = query.side === undefined;
  for (;;) {
    while (ofScreen && moving) await moving;
    if (ofScreen && asked.side !== sideKey.peek())
      throw new Refusal("unavailable", "That was asked of a world that is no longer on screen.");
    const signal = ofScreen && asked.side ? sideQuestions.signal : undefined;
    try {
      return await http.get(path, asked as never, token, signal);
    } catch (error) {
      if (!signal?.aborted) refusedWith(token)(error);
    }
  }
}

/** Goes to the live sea, whatever is on screen. */
export function post<Path extends keyof Posts>(
  path: Path,
  body: object,
  token?: string | null,
): Promise<Posts[Path]> {
  return http.post(path, body as never, token).catch(refusedWith(token));
}
