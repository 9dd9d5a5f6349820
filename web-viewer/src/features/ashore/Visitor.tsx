import { useAnswer } from "../../ui/asking";
import { PersonLink } from "../../ui/links";

/** By the name that she went ashore under. One who has since been removed is only named. */
export function Visitor({ player, name }: { player: number | null; name: string }) {
  const players = useAnswer("players", { limit: 1000 }).reply?.items;
  return <PersonLink to={{ id: players?.find(({ id }) => id === player)?.person ?? null, name }} />;
}
