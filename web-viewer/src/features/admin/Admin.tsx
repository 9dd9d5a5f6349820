import { go } from "../../state/address";
import { signOut } from "../../state/identity";
import { isAdmin, staff } from "../../state/session";
import { type Tab, Tabs } from "../../ui/Tabs";
import "./admin.css";
import { Bans, Invitations } from "./Admission";
import { Players } from "./Players";
import { Rules } from "./Rules";
import { Sea } from "./Sea";
import { Audit, Staff } from "./Staff";
import { DiskWarning, Upkeep } from "./Upkeep";

const offered = () => isAdmin.value;

const tabs: Tab<object>[] = [
  { name: "players", label: "Players", Panel: Players },
  { name: "invitations", label: "Invitations", Panel: Invitations },
  { name: "bans", label: "Bans", Panel: Bans },
  { name: "sea", label: "Sea", Panel: Sea, offered },
  { name: "rules", label: "Rules", Panel: Rules, offered },
  { name: "staff", label: "Staff", Panel: Staff, offered },
  { name: "audit", label: "Audit", Panel: Audit, offered },
  { name: "upkeep", label: "Upkeep", Panel: Upkeep, offered },
];

export function Admin() {
  return (
    <div class="admin panel">
      <p class="buttons">
        <span class="grows">
          You are signed in as {staff.value?.name},{" "}
          {isAdmin.value
            ? "and may change the clock and the world."
            : "a moderator, and may manage the players."}
        </span>
        {isAdmin.value && <button onClick={() => go({ page: "stir" })}>Stir the sea</button>}
        {isAdmin.value && <button onClick={() => go({ page: "editor" })}>Chart editor</button>}
        <button onClick={signOut}>Sign out</button>
      </p>
      {isAdmin.value && <DiskWarning />}
      <Tabs label="Admin" keptIn="leaf" tabs={tabs} props={{}} />
    </div>
  );
}
