// Requests with the staff's token. They go to the live sea, even from a rewind or a drill.
import type { Gets, Intent, Items, Posts } from "@spindrift/client";
import { post } from "../../state/api";
import { adminToken } from "../../state/keyring";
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
