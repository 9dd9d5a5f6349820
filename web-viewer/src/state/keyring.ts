// The tokens that this browser holds, which all its tabs share.
import { computed } from "@preact/signals";
import { liveWorldId } from "./live";
import { remembered } from "./remembered";

/** Servers behind one host share its storage, so each is told apart by its path. */
export const adminToken = remembered(`token.${new URL(".", location.href).pathname}`);
/** The first release kept one for the whole host, and did not note whose it was. */
export const unclaimedToken = remembered("token");
export const staffTokenRefused = "This server no longer knows your admin token. You are watching as a guest.";
export const adminName = remembered("name");

export interface Captain {
  token: string;
  name?: string;
}

/** The first release kept a `single` token for each world. */
const stores = computed(() => ({
  listed: remembered(`captains.${liveWorldId.value}`),
  single: remembered(`player.${liveWorldId.value}`),
}));

/** Those of this sea, the latest used first. The server cannot give a token again, so only its owner drops one. */
export const captains = computed((): Captain[] => {
  const listed = JSON.parse(stores.value.listed.value ?? "[]") as Captain[];
  const token = stores.value.single.value;
  return token && !listed.some((captain) => captain.token === token) ? [...listed, { token }] : listed;
});

const allBut = (token: string) => captains.peek().filter((captain) => captain.token !== token);

export function keepCaptain(captain: Captain): void {
  stores.peek().listed.value = JSON.stringify([captain, ...allBut(captain.token)]);
}

export function forgetCaptain(token: string): void {
  const { listed, single } = stores.peek();
  if (single.peek() === token) single.value = null;
  listed.value = JSON.stringify(allBut(token));
}
