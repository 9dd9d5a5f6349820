import type { WarRow } from "@spindrift/client";
import { signed, whole } from "../../ui/format";
import { Link } from "../../ui/links";
import { type Column, figure } from "../../ui/Register";
import { quarrelColumns } from "../../ui/sides";

export const warColumns: Column<WarRow>[] = [
  { field: "name", label: "War", words: true, show: (war) => <Link kind="war" to={war} /> },
  ...quarrelColumns("Attacker", "Defender"),
  figure("score", "Attackers’ score", signed),
  figure("dead", "Soldiers dead", whole),
  {
    field: "victor",
    label: "Victor",
    words: true,
    show: (war) => (war.victor ? war[war.victor][0]?.name : war.ended_tick !== null && "Neither"),
  },
];
