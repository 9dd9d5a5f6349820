// Who this page is to the server. A token is taken for what the server says it is, wherever it was typed.
import { batch, signal } from "@preact/signals";
import { isRefusal } from "@spindrift/client";
import { amend, parameter } from "./address";
import { helmShown } from "./helm";
import {
  adminName,
  adminToken,
  type Captain,
  captains,
  keepCaptain,
  staffTokenRefused,
  unclaimedToken,
} from "./keyring";
import { liveWorldId, sideKey } from "./live";
import { announce } from "./notice";
import { remembered } from "./remembered";
import { frameListeners, mirror, request, staff } from "./session";

// Wrong tokens slow every sign-in from an address, so few are tried unasked.
const mostCaptainsTried = 3;
const slowedForMs = 2500;

/** The captain whose token this page last had accepted. */
export const aboard = signal<Captain | null>(null);
/** The captains' tokens that the sea did not know when it was last asked. */
export const unknownTokens = signal<string[]>([]);

/** The code from an invitation's link, until it is used. */
export const invitation = remembered("invitation", "sessionStorage");

function comeAboard(captain: Captain): void {
  batch(() => {
    unknownTokens.value = unknownTokens.value.filter((token) => token !== captain.token);
    aboard.value = captain;
    keepCaptain(captain);
  });
}

/** Resolves with the new player's id. */
export async function signOn(name: string): Promise<number> {
  const ack = await request("sign_on", { name, invitation: invitation.peek() ?? undefined });
  invitation.value = null;
  comeAboard({ token: ack.token, name: ack.name });
  return ack.player;
}

/** Resolves with the captain whose token it is, or null if it is that of one of the staff. */
export async function present(token: string): Promise<Captain | null> {
  const ack = await request("auth", { token, name: adminName.peek() || undefined });
  const captain = ack.player === undefined ? null : { token, name: ack.name };
  batch(() => {
    if (captain) comeAboard(captain);
    else adminToken.value = token;
    staff.value = ack.staff_name ? { rank: ack.admin ? "admin" : "moderator", name: ack.staff_name } : null;
    if (unclaimedToken.peek() === token) unclaimedToken.value = null;
  });
  return captain;
}

export const notTheAdmins = ({ name }: Captain) =>
  `That is ${name}’s token, not the admin’s. It gives you that ship, under Helm, but not the clock.`;

/** Every tab sees the token go, and gives up its rights. */
export function signOut(): void {
  adminToken.value = "";
}

/** Whether the server knows it. Rejects if it could not say. */
async function isKnown(token: string): Promise<boolean> {
  try {
    await present(token);
    return true;
  } catch (error) {
    if (isRefusal(error, "unauthorized", "bad_request")) return false;
    throw error;
  }
}

/** From an admin link. It replaces the stored token only once it has been accepted. */
let linked: string | null = null;

async function resumeAdmin(): Promise<void> {
  if (linked) {
    const known = await isKnown(linked);
    const captain = aboard.peek();
    if (!known) announce("This server does not know the admin token in that link.");
    else if (captain?.token === linked) announce(notTheAdmins(captain));
    linked = null;
  }
  // An empty token, unlike none, says that the unclaimed one is not to be tried here again.
  const own = adminToken.peek();
  const token = own ?? unclaimedToken.peek();
  if (!token || (await isKnown(token)) || adminToken.peek() !== own) return;
  adminToken.value = "";
  if (own) announce(staffTokenRefused);
}

async function resumeCaptain(): Promise<void> {
  const before = aboard.peek();
  const others = captains.peek().filter(({ token }) => token !== before?.token);
  for (const { token, name = "Your captain" } of (before ? [before, ...others] : others).slice(
    0,
    mostCaptainsTried,
  )) {
    if (await isKnown(token)) return;
    if (unknownTokens.peek().includes(token)) continue;
    unknownTokens.value = [...unknownTokens.peek(), token];
    announce(`${name} is not on this sea’s register of captains now. Helm says what you can do.`);
  }
  aboard.value = null;
}

let errands = Promise.resolve();

/** One at a time, so that each starts from what the last one learned. A lost socket is followed by a welcome. */
function inTurn(errand: () => Promise<void>): void {
  errands = errands.then(errand).catch((error: unknown) => {
    if (isRefusal(error, "too_many_requests")) setTimeout(() => inTurn(errand), slowedForMs);
  });
}

async function followAdminToken(): Promise<void> {
  const wanted = !!adminToken.peek();
  if (wanted === !!staff.peek()) return;
  if (wanted) return resumeAdmin();
  await request("sign_out");
  staff.value = null;
  inTurn(resumeCaptain);
}

async function followCaptains(): Promise<void> {
  const captain = aboard.peek();
  const unasked = captains
    .peek()
    .slice(0, 1)
    .some(({ token }) => !unknownTokens.peek().includes(token));
  if (!captain && unasked) await resumeCaptain();
  // Two tabs that signed on at the same instant each wrote a list without the other's token.
  if (captain && !captains.peek().some(({ token }) => token === captain.token)) keepCaptain(captain);
}

export function startIdentifying(): void {
  // The admin link's token is taken out of the address at once, so that it is not passed on in a copied link.
  parameter("admin").subscribe((secret) => {
    if (!secret) return;
    linked = secret;
    amend({ admin: null });
    if (mirror.peek()) inTurn(resumeAdmin);
  });
  parameter("invitation").subscribe((code) => {
    if (!code) return;
    invitation.value = code;
    amend({ invitation: null });
    helmShown.value = true;
  });
  liveWorldId.subscribe(() => (aboard.value = null));
  // A socket takes its rights with it into a side world.
  mirror.subscribe((held) => {
    if (!held || sideKey.peek()) return;
    inTurn(resumeAdmin);
    inTurn(resumeCaptain);
  });
  adminToken.subscribe(() => inTurn(followAdminToken));
  captains.subscribe(() => inTurn(followCaptains));
  // A removed player's helm goes blank.
  frameListeners.push((held) => {
    if (aboard.peek() && held.changed.has("helm") && !held.rows("helm").length) inTurn(resumeCaptain);
  });
}
