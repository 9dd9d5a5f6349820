import type { CrisisRow } from "@spindrift/client";
import { percent, titled } from "../../ui/format";
import { Link } from "../../ui/links";
import { type Column, figure } from "../../ui/Register";
import { quarrelColumns } from "../../ui/sides";

export const crisisColumns: Column<CrisisRow>[] = [
  { field: "name", label: "Crisis", words: true, show: (crisis) => <Link kind="crisis" to={crisis} /> },
  ...quarrelColumns("Claimant", "Holder"),
  figure("temperature", "Temperature", percent),
  { field: "outcome", label: "Outcome", words: true, show: ({ outcome }) => outcome && titled(outcome) },
];
