// Requests with the staff's token. They go to the live sea, even from a rewind or a drill.
import { post } from "../../state/api";
import { adminToken } from "../../state/keyring";
import type { Intent } from "../../stream/api";
import type { Gets, Items, Posts } from "../../stream/routes";
import { beat, useAnswer, usePages } from "../../ui/asking";

export function useStaffAnswer<Path extends keyof Gets>(path: Path) {
  return useAnswer(path, { side: "" }, { live: true, token: adminToken.value });
}

export function useStaffPages<Path extends keyof Items>(path: Path, limit = 1000) {
  return usePages(path, { side: "", limit }, { live: true, token: adminToken.value });
}

/** Whatever is on screen is asked for again afterwards. */
export async function act<Path extends keyof Posts>(path: Path, body: object = {}): Promise<Posts[Path]> {
  const reply = await post(path, body, adminToken.value);
  beat.value++;
  return reply;
}

export const order = (intent: Intent) => act("intents", intent);
