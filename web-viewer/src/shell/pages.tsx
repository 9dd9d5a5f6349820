import { Stir } from "../features/admin";
import { Almanac } from "../features/almanac";
import { Atlas } from "../features/atlas";
import { DrillForm, Reports } from "../features/drills";
import { Gazette } from "../features/gazette";
import { Chronicle, Thread } from "../features/history";
import { ChartEditor, DraftEditor, PilotBook } from "../features/lanes";
import { Leaderboard } from "../features/leaderboard";
import { OverlayMenu } from "../features/overlays";
import { Search } from "../features/search";
import { staff } from "../state/session";
import { titled } from "../ui/format";
import { Help } from "./Help";
import { kinds } from "./kinds";
import type { Page } from "./PageDialog";
import { SignIn } from "./SignIn";

const lists = Object.values(kinds).flatMap(({ path, List }) =>
  List ? [{ name: path, label: titled(path), Panel: List }] : [],
);

/** By the name that `page` has in the address. */
export const pages = new Map<string, Page>([
  ["search", { title: "Search", Body: Search, shape: "narrow" }],
  ["overlays", { title: "Overlays", Body: OverlayMenu, shape: "side" }],
  ["almanac", { title: "Almanac", Body: () => <Almanac lists={lists} />, shape: "wide" }],
  ["chronicle", { title: "Chronicle", Body: Chronicle, shape: "wide" }],
  ["event", { title: "Cause and effect", Body: Thread, shape: "narrow" }],
  ["gazette", { title: "Gazette", Body: Gazette, shape: "wide" }],
  ["atlas", { title: "Atlas of years", Body: Atlas, shape: "wide" }],
  ["leaderboard", { title: "Leaderboard", Body: Leaderboard, shape: "narrow" }],
  ["drills", { title: "Drills", Body: DrillForm, shape: "narrow" }],
  ["drill-reports", { title: "Drill reports", Body: Reports, shape: "wide" }],
  ["pilot", { title: "Pilot book", Body: PilotBook, shape: "side" }],
  ["editor", { title: "Chart editor", Body: ChartEditor, shape: "side" }],
  ["draft", { title: "Draft of a sea", Body: DraftEditor, shape: "wide" }],
  [
    "admin",
    {
      title: "Admin",
      Body: SignIn,
      get shape() {
        return staff.value ? "wide" : "narrow";
      },
    },
  ],
  ["stir", { title: "Stir the sea", Body: Stir, shape: "side" }],
  ["help", { title: "Reading the chart", Body: Help, shape: "narrow" }],
]);
