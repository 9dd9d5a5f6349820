// The world's rules, for the names that a form offers and the figures that a note quotes.
import type { Gets } from "@spindrift/client";
import { createContext } from "preact";
import { useContext } from "preact/hooks";
import { useAnswer } from "./asking";

/** Lets a page of many forms ask once, so that each opens with its lists filled. */
export const KnownRules = createContext<Gets["rules"] | undefined>(undefined);

export function useRules() {
  const known = useContext(KnownRules);
  return useAnswer(known ? null : "rules").reply ?? known;
}

/** Gives a rule's value by its key, such as "owners.resale". Undefined until the rules have come. */
export function useRuleFigures(): ((key: string) => number) | undefined {
  const rules = useRules()?.rules;
  return rules && ((key) => Number(rules.find((rule) => rule.key === key)?.value));
}
