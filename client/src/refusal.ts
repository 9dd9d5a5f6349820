import type { Code } from "./generated/api.js";

/** Why the server would not do something, or could not be asked. */
export class Refusal extends Error {
  override readonly name = "Refusal";

  constructor(
    readonly code: Code,
    message: string,
    /** With the code `refused`, the rule that refused it. */
    readonly reason?: string,
  ) {
    super(message);
  }
}

export const outOfReach = () => new Refusal("unavailable", "the server is out of reach");

/** With no codes, any refusal will do. */
export function isRefusal(error: unknown, ...codes: Code[]): error is Refusal {
  return error instanceof Refusal && (codes.length === 0 || codes.includes(error.code));
}
