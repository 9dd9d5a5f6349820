import type { RealmRow } from "@spindrift/client";
import { percent, titled, whole } from "../../ui/format";
import { RealmLink } from "../../ui/heraldry";
import { type Column, figure } from "../../ui/Register";

export const realmColumns: Column<RealmRow>[] = [
  { field: "name", label: "Realm", words: true, show: (realm) => <RealmLink to={realm} /> },
  { ...figure("rank", "Rank", whole), words: true },
  { field: "government", label: "Government", words: true, show: ({ government }) => titled(government) },
  figure("score", "Score", whole),
  figure("might", "Might", whole),
  figure("ports", "Ports", whole),
  figure("people", "People", whole),
  figure("gold", "Treasury", whole),
  figure("debt", "Debt", whole),
  figure("literacy", "Literacy", percent),
  figure("militancy", "Militancy", percent),
  figure("technologies", "Learning", whole),
];
