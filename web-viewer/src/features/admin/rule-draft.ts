// The changes to the rules that an admin has typed and not yet made. They outlast the closing of the page.
import { batch, signal } from "@preact/signals";

type Tree = Record<string, unknown>;

/** By key, as typed. */
export const typed = signal<Record<string, string | boolean>>({});
/** More, as in a rules file: for the lists, which have no form. */
export const written = signal("");
export const fromDefaults = signal(false);

export function discardDraft(): void {
  batch(() => ([typed.value, written.value, fromDefaults.value] = [{}, "", false]));
}

function readWritten(): Tree {
  let tree: unknown;
  try {
    tree = JSON.parse(written.value.trim() || "{}");
  } catch (error) {
    throw new Error(`The rules written as a file are not JSON: ${(error as Error).message}`, {
      cause: error,
    });
  }
  if (!isTree(tree)) throw new Error("The rules written as a file must be an object, in { }.");
  return tree;
}

const isTree = (value: unknown): value is Tree =>
  typeof value === "object" && value !== null && !Array.isArray(value);

/** The fields of a set_rules intent. What is no number goes as it was typed, for the server to name. */
export function draftedChange(): { rules: Tree; defaults: boolean } {
  const rules = readWritten();
  for (const [key, value] of Object.entries(typed.value)) {
    const path = key.split(".");
    const name = path.pop()!;
    let group = rules;
    for (const step of path) group = isTree(group[step]) ? group[step] : (group[step] = {});
    const isNumber = typeof value === "string" && value.trim() !== "" && Number.isFinite(Number(value));
    group[name] = isNumber ? Number(value) : value;
  }
  return { rules, defaults: fromDefaults.value };
}
