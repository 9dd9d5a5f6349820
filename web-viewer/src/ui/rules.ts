// The world's rules, for the names that a form offers and the figures that a note quotes.
import { useAnswer } from "./asking";

export const useRules = () => useAnswer("rules").reply;

/** Gives a rule's value by its key, such as "owners.resale". Undefined until the rules have come. */
export function useRuleFigures(): ((key: string) => number) | undefined {
  const rules = useRules()?.rules;
  return rules && ((key) => Number(rules.find((rule) => rule.key === key)?.value));
}
