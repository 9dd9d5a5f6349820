// Whatever has a page and links. The kinds themselves are in subjects/, and the shell hands them down.
import { signal } from "@preact/signals";
import type { LinkKind, SubjectsPath } from "@spindrift/client";
import type { Changes } from "./address";

export interface Subject {
  kind: LinkKind;
  id: number;
}

/** What the address, the API and the stream need to know of a kind. */
export interface Traits {
  /** Of its routes, under /api/v1/. */
  path: SubjectsPath | "people" | "episodes";
  /** It can be followed, and may have left the place that a link names. */
  moves: boolean;
  /** It has beliefs, so the sea can be drawn as it sees it. */
  believes: boolean;
  /** Only the annals know it, so the stream has nothing on it. */
  unstreamed?: true;
  /** For a kind with ids that have no page, which are neither linked to nor watched. */
  exists?: (id: number) => boolean;
}

export const traits = signal<Partial<Record<LinkKind, Traits>>>({});

export const kindNames = () => Object.keys(traits.value) as LinkKind[];
export const traitsOf = (subject: Subject | null) => (subject ? traits.value[subject.kind] : undefined);
export const pathOf = (subject: Subject) => `${traitsOf(subject)!.path}/${subject.id}` as const;

export const isSame = (one: Subject | null, other: Subject | null) =>
  one?.kind === other?.kind && one?.id === other?.id;

export const toId = (text?: string | null) => (/^\d{1,9}$/.test(text ?? "") ? Number(text) : null);

/** As one word, such as "port-3". */
export const keyOf = ({ kind, id }: Subject) => `${kind}-${id}`;

export function fromKey(key: string | null): Subject | null {
  const [name, digits] = key?.split(/-(.*)/) ?? [];
  const [kind, id] = [kindNames().find((known) => known === name), toId(digits)];
  return kind && id !== null ? { kind, id } : null;
}

/** As a parameter, such as port=3, which is how the address, a query and the `view` request all name one. */
export const naming = (subject: Subject | null, suffix = "") =>
  subject ? { [subject.kind + suffix]: subject.id } : {};

export const namingNone = (): Changes => Object.fromEntries(kindNames().map((kind) => [kind, null]));
