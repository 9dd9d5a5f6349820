import { titled } from "./format";
import { Tag, type Tone } from "./layout";

const tones: Record<string, Tone> = {
  in_revolt: "bad",
  besieged: "bad",
  starving: "bad",
  haven: "bad",
  ruined: "bad",
  steady: "plain",
  thriving: "good",
};

export function Fortune({ of }: { of: string }) {
  return <Tag tone={tones[of] ?? "warn"}>{titled(of)}</Tag>;
}
