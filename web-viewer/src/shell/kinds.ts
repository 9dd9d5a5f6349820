import type { LinkKind } from "@spindrift/client";
import type { ComponentProps } from "preact";
import { charted } from "../chart/model/subjects";
import { kindNames, traits } from "../state/subjects";
import type { Kind } from "../subjects/kind";
import * as listed from "./subjects";

/** What each kind's route gives. */
export type Replies = { [Name in LinkKind]: ComponentProps<(typeof listed)[Name]["Page"]>["reply"] };

export const kinds: { [Name in LinkKind]: Kind<Replies[Name]> } = listed;

/** Before anything reads the address, which names subjects by their kinds. */
export function handDownKinds(): void {
  traits.value = kinds;
  for (const name of kindNames()) charted.set(name, kinds[name]);
}
