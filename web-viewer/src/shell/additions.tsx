// What the features add to the chart and to subjects' pages. Each draws nothing where it does not apply.
import type { LinkKind } from "@spindrift/client";
import type { Strata } from "../chart/layers/stack";
import type { Tool } from "../chart/picking";
import type { Interest } from "../chart/subscriptions";
import { stirAtClick } from "../features/admin";
import { drawGlories, GoAshore, PastVisitations, watchedPort } from "../features/ashore";
import { DrillHere } from "../features/drills";
import { AddToGazette } from "../features/gazette";
import { AttackHer, drawCourse, TravelHere, travelToClick } from "../features/helm";
import { Entries } from "../features/history";
import { consultPilotBook, drawPilotMarks, editLanes } from "../features/lanes";
import type { Additions } from "../subjects/kind";
import { kinds, type Replies } from "./kinds";

const ofKinds = (stratum: keyof Strata) =>
  Object.values(kinds).flatMap((kind) => kind.layers?.[stratum] ?? []);

export const layers: Strata = {
  underShips: [...ofKinds("underShips"), drawGlories],
  overShips: [...ofKinds("overShips"), drawPilotMarks],
  overNames: [...ofKinds("overNames"), drawCourse],
};

export const tools: Tool[] = [stirAtClick, travelToClick, editLanes, consultPilotBook];

export const interests: Interest[] = [() => ({ visitation: watchedPort.value ?? undefined })];

export const onPages: { [Name in LinkKind]?: (reply: Replies[Name]) => Additions } = {
  port: (port) => ({
    actions: (
      <>
        <GoAshore port={port} />
        <TravelHere port={port} />
        <DrillHere port={port} />
        <AddToGazette kind="port" of={port} />
      </>
    ),
    sections: <PastVisitations port={port} />,
  }),
  ship: (ship) => ({
    actions: (
      <>
        <AttackHer ship={ship} />
        <AddToGazette kind="ship" of={ship} />
      </>
    ),
  }),
  realm: (realm) => ({ actions: <AddToGazette kind="realm" of={realm} /> }),
  person: (life) => ({
    actions: <AddToGazette kind="person" of={life} />,
    sections: <Entries entries={life.deeds} label="Deeds" />,
  }),
  episode: ({ course }) => ({ actions: null, sections: <Entries entries={course} label="Its course" /> }),
};
