import { ticksPerDay } from "../state/live";

const wholes = new Intl.NumberFormat("en", { maximumFractionDigits: 0 });
const tenths = new Intl.NumberFormat("en", { minimumFractionDigits: 1, maximumFractionDigits: 1 });
const hundredths = new Intl.NumberFormat("en", { minimumFractionDigits: 2, maximumFractionDigits: 2 });

export const whole = (value: number) => wholes.format(value);
export const price = (value: number) => (value < 100 ? tenths.format(value) : whole(value));
export const percent = (share: number) => `${whole(100 * share)}%`;
export const signed = (value: number) => (value <= -0.5 ? "−" : "+") + whole(Math.abs(value));
export const pennies = (gold: number) => hundredths.format(gold);
export const signedPennies = (gold: number) => (gold < 0 ? "−" : "+") + pennies(Math.abs(gold));
export const odds = (ratio: number) => `${ratio.toFixed(1)} to 1`;
export const dayOf = (tick: number) => whole(Math.floor(tick / ticksPerDay));

export function counted(count: number, noun: string): string {
  return `${whole(count)} ${noun}${Math.round(count) === 1 ? "" : "s"}`;
}

export function days(span: number): string {
  const shown = span < 10 ? Math.round(Math.max(0, span) * 10) / 10 : Math.round(span);
  return `${shown.toLocaleString("en")} ${shown === 1 ? "day" : "days"}`;
}

export const daysBetween = (from: number, to: number) => days((to - from) / ticksPerDay);

/** "days 3 to 10", or "since day 3" of what still lasts. */
export function spell(from: number, to: number | null): string {
  const [first, last] = [from, to ?? from].map((tick) => dayOf(Math.max(tick, 0)));
  if (to === null) return `since day ${first}`;
  return first === last ? `day ${first}` : `days ${first} to ${last}`;
}

export function ago(then: number, now: number): string {
  return now - then < ticksPerDay / 10 ? "just now" : `${daysBetween(then, now)} ago`;
}

/** "precious metal" for precious_metal. */
export const spaced = (name: string) => name.replaceAll("_", " ");
/** "Precious metal". */
export const titled = (name: string) => spaced(name.charAt(0).toUpperCase() + name.slice(1));
