import type { ComponentType } from "preact";
import { ChartEditor } from "../lanes/ChartEditor";
import { DraftEditor } from "../lanes/DraftEditor";
import { PilotBook } from "../lanes/PilotBook";
import { Almanac, Chronicle, Search } from "../panels";
import { DrillForm } from "../side/DrillForm";
import { Reports } from "../side/Reports";
import { Help } from "./Help";
import { OverlayMenu } from "./OverlayMenu";
import { SignIn } from "./SignIn";

export interface Page {
  title: string;
  Body: ComponentType;
  /** A side page leaves the chart in sight and within reach. */
  shape: "wide" | "narrow" | "side";
}

/** By the name that `page` has in the address. */
export const pages = new Map<string, Page>([
  ["search", { title: "Search", Body: Search, shape: "narrow" }],
  ["overlays", { title: "Overlays", Body: OverlayMenu, shape: "side" }],
  ["almanac", { title: "Almanac", Body: Almanac, shape: "wide" }],
  ["chronicle", { title: "Chronicle", Body: Chronicle, shape: "wide" }],
  ["drills", { title: "Drills", Body: DrillForm, shape: "narrow" }],
  ["drill-reports", { title: "Drill reports", Body: Reports, shape: "wide" }],
  ["pilot", { title: "Pilot book", Body: PilotBook, shape: "side" }],
  ["editor", { title: "Chart editor", Body: ChartEditor, shape: "side" }],
  ["draft", { title: "Draft of a sea", Body: DraftEditor, shape: "wide" }],
  ["admin", { title: "Admin", Body: SignIn, shape: "narrow" }],
  ["help", { title: "Reading the chart", Body: Help, shape: "narrow" }],
]);
