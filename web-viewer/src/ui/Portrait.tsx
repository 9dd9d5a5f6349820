// A miniature in an oval frame. The face follows from who they are, the dress from their office, and the
import type { Office, Person } from "@spindrift/client";
// expression from their temper.

const ink = "#2b2118";
const braid = "#d9ae4e";
const linen = "#f4ecd8";

const skins = ["#f1cfae", "#e6b58c", "#cf9867", "#b07848", "#8d5a35", "#6e452a"];
const hairs = ["#241a14", "#43291a", "#6e4020", "#a3522a", "#c69a4e", "#8e8a82", "#d9d4c8"];

const dress: Record<Office, { ground: string; coats: string[] }> = {
  captain: { ground: "#a9c3c4", coats: ["#2f4a68", "#5b4230", "#3c5a4a", "#6a5a3a"] },
  privateer_captain: { ground: "#c9d3dc", coats: ["#1e3358", "#22406e"] },
  navy_captain: { ground: "#c9d3dc", coats: ["#16264a"] },
  admiral: { ground: "#b4c4d6", coats: ["#16264a"] },
  general: { ground: "#c4c3a4", coats: ["#8f2a20"] },
  pirate_captain: { ground: "#c4a078", coats: ["#6e2a22", "#2e2a2a", "#45354f"] },
  magistrate: { ground: "#bcc3a0", coats: ["#5d2733", "#27272e", "#2e4a44", "#453566"] },
  sovereign: { ground: "#c9b27c", coats: ["#7a1f2b", "#2b2f66", "#4b2a63", "#1f4a40"] },
  pirate_lord: { ground: "#9c5a44", coats: ["#1f1c20", "#4a1718"] },
};

const commissioned: Office[] = ["privateer_captain", "navy_captain", "admiral", "general"];

const jaws = [
  "M26 42Q26 25 40 25T54 42Q54 62 40 64Q26 62 26 42Z",
  "M25.5 42Q25.5 25 40 25T54.5 42L53 56Q48 64 40 64T27 56Z",
  "M27 42Q26 25 40 25T53 42Q52 58 40 66Q28 58 27 42Z",
  "M25 44Q25 25 40 25T55 44Q57 63 40 64Q23 63 25 44Z",
];
const locks = [
  "M23 46Q20 21 40 21T57 46Z",
  "M22 44Q20 20 40 20T58 44Q59 60 63 70H17Q21 60 22 44Z",
  "M23 34Q25 20 40 20T57 34Q63 39 59 45Q64 52 58 56Q59 63 51 63H29Q21 63 22 56Q16 52 21 45Q17 39 23 34Z",
  "M23 46Q20 21 40 21T57 46Q56 56 61 64Q64 72 58 77Q52 66 49 56Z",
];
const fringes = [
  "M25 43Q23 22 40 22T55 43Q52 32 40 29Q28 32 25 43Z",
  "M25 43Q23 22 40 22T55 43Q53 35 48 30Q38 37 27 36Z",
  "M25 42Q23 22 40 22T55 42Q53 30 47 30Q40 32 33 30Q27 30 25 42Z",
];
const noses = ["M40 45L38 52H41", "M40.5 45Q44 51 42 52.5H39", "M37.5 51.5Q40 54 42.5 51.5"];

/** Draws from a list, differently for each `feature` and always the same for one person. */
function inherit<Choice>(person: Person, feature: number, choices: readonly Choice[]): Choice {
  let bits = Math.imul((person.id ?? 0) + 1, 0x9e3779b1) + Math.imul(feature, 0x7f4a7c15);
  for (const factor of [0x85ebca6b, 0xc2b2ae35]) bits = Math.imul(bits ^ (bits >>> 15), factor);
  return choices[(bits >>> 8) % choices.length] as Choice;
}

function Skull({ y }: { y: number }) {
  return (
    <g transform={`translate(40 ${y})`} stroke={linen} fill={linen}>
      <path d="M-4.5 2L4.5 6M4.5 2L-4.5 6" />
      <circle r="2.3" />
      <path d="M-1.1 0h.1M1.1 0h.1" stroke={ink} stroke-width="1.3" />
    </g>
  );
}

function Hat({ person }: { person: Person }) {
  switch (person.office) {
    case "magistrate":
      return inherit(person, 9, [true, false]) ? (
        <path d="M24 31Q16 22 29 18Q44 11 57 19Q65 25 56 31Q40 25 24 31Z" fill="#2b2730" />
      ) : null;
    // A wreath suits a president as well as a prince.
    case "sovereign":
      return (
        <g fill={braid} stroke-width=".6">
          {[-1, 1].flatMap((side) =>
            [0, 1, 2, 3].map((leaf) => (
              <path
                key={`${side}${leaf}`}
                d="M0 0Q-3.5 -2 -3 -7Q1.5 -4.5 0 0Q4 -1.5 3 -6Q-.5 -4 0 0Z"
                transform={`translate(40 0) scale(${side} 1) rotate(${78 - leaf * 19} 0 41) translate(0 25) rotate(-80)`}
              />
            )),
          )}
        </g>
      );
    case "captain":
      return (
        <g fill={inherit(person, 9, ["#2d2a2c", "#4d3826", "#263750"])}>
          <path d="M27 26Q28 13 40 13T53 26Z" />
          <path d="M12 30Q17 19 25 20Q33 22 40 28Q47 22 55 20Q63 19 68 30Q53 30 40 36Q27 30 12 30Z" />
          <path
            d="M15 28Q19 21 25 22Q33 24 40 30.5Q47 24 55 22Q61 21 65 28"
            stroke={linen}
            fill="none"
            opacity=".6"
          />
        </g>
      );
    case "privateer_captain":
    case "navy_captain":
    case "admiral":
    case "general":
      return (
        <>
          <path d="M9 35Q22 29 27 18Q40 6 53 18Q58 29 71 35Q40 28 9 35Z" fill="#1b2238" />
          <path d="M16 32Q25 27 29 19.5Q40 9.5 51 19.5Q55 27 64 32" stroke={braid} fill="none" />
          <circle cx="47" cy="23" r="3" fill="#b5382a" stroke={linen} />
        </>
      );
    case "pirate_captain":
      return (
        <g fill={inherit(person, 9, ["#a8321f", "#2a2a30", "#27566b"])}>
          <path d="M55 37Q64 38 66 48Q59 46 56 41Q60 49 58 54Q53 47 54 39Z" />
          <path d="M24 39Q22 20 40 20T56 39Q40 29 24 39Z" />
          <path d="M31 29h.1M38 25h.1M45 28h.1M51 31h.1" stroke={linen} stroke-width="1.8" />
        </g>
      );
    case "pirate_lord":
      return (
        <>
          <path d="M50 18Q58 3 70 12Q63 13 64 20Q58 17 56 24Z" fill={linen} />
          <path d="M9 31Q20 29 24 17Q40 5 56 17Q60 29 71 31Q60 38 40 32Q20 38 9 31Z" fill="#19171b" />
          <Skull y={19.5} />
        </>
      );
  }
}

function Coat({ person }: { person: Person }) {
  const { office } = person;
  return (
    <>
      <path d="M2 98Q4 75 31 69L40 74L49 69Q76 75 78 98Z" fill={inherit(person, 6, dress[office].coats)} />
      {office === "pirate_captain" ? (
        <path d="M56 72L64 76L36 98H24Z" fill="#7a5530" />
      ) : (
        <path d="M32 67Q40 72 48 67L46 75Q47 84 40 90Q33 84 34 75Z" fill={linen} />
      )}
      <g stroke={braid} fill="none">
        {office === "sovereign" && <path d="M60 76L26 100" stroke-width="6" />}
        {office === "captain" && <path d="M29 82h.1M51 82h.1M31 89h.1M49 89h.1" stroke-width="2.6" />}
        {commissioned.includes(office) && <path d="M13 80L25 74M67 80L55 74" stroke-width="4.5" />}
        {(office === "magistrate" || office === "pirate_lord") && (
          <path d="M22 75Q40 100 58 75" stroke-width="2.8" stroke-dasharray=".1 3.6" />
        )}
      </g>
    </>
  );
}

function Face({ person, stern, warm }: Required<Sitter>) {
  const pirate = person.office.startsWith("pirate");
  const mark = pirate
    ? inherit(person, 7, ["patch", "scar", "ring"])
    : inherit(person, 7, ["glasses", "", "", "", ""]);
  const frown = 4 * stern - 1.5;
  return (
    <g fill="none">
      <path d="M31 52h.1M49 52h.1" stroke="#c4553c" stroke-width="6" opacity=".18" />
      <path
        d="M31 44.5Q34 42 37 44.5Q34 46.5 31 44.5M43 44.5Q46 42 49 44.5Q46 46.5 43 44.5"
        fill={linen}
        stroke-width=".6"
      />
      <path d="M34.2 44.3h.1M45.8 44.3h.1" stroke-width="2.5" />
      <path d={`M30.5 40.5q3 -2 6.5 ${frown / 2}M49.5 40.5q-3 -2 -6.5 ${frown / 2}`} stroke-width="1.5" />
      <path d={inherit(person, 5, noses)} opacity=".7" />
      <path d={`M35.5 57q4.5 ${7 * warm - 2.5} 9 0`} stroke="#5c2218" stroke-width="1.4" />
      {mark === "patch" && <path d="M27 37L54 47M42.5 42.5H50Q50 49 46 49T42.5 42.5" fill={ink} />}
      {mark === "scar" && <path d="M31 47L33 56M30 50.5L33.5 50M31 53.5L34 53" stroke="#7a2a20" />}
      {mark === "ring" && <circle cx="25" cy="52" r="2.6" stroke={braid} stroke-width="1.4" />}
      {mark === "glasses" && <path d="M38 44.5a4 4 0 1 0 0 .1H42a4 4 0 1 0 0 -.1" stroke-width=".8" />}
    </g>
  );
}

interface Sitter {
  person: Person;
  /** Each from 0 to 1. */
  stern?: number;
  warm?: number;
}

export function Portrait({ person, stern = 0.5, warm = 0.5 }: Sitter) {
  const skin = inherit(person, 1, skins);
  const hair = inherit(person, 2, hairs);
  return (
    <svg class="portrait" viewBox="0 0 80 96" role="img" aria-label={`Portrait of ${person.name}`}>
      <rect width="80" height="96" fill={dress[person.office].ground} />
      <g stroke={ink} stroke-width=".9" stroke-linecap="round" stroke-linejoin="round">
        <path d={inherit(person, 3, locks)} fill={hair} />
        <path d="M33 58V70L40 80L47 70V58Z" fill={skin} />
        <Coat person={person} />
        <path d="M27 43Q22 41 23.5 47Q25 51 28 50M53 43Q58 41 56.5 47Q55 51 52 50" fill={skin} />
        <path d={inherit(person, 4, jaws)} fill={skin} />
        <Face person={person} stern={stern} warm={warm} />
        <path d={inherit(person, 8, fringes)} fill={hair} />
        <Hat person={person} />
      </g>
    </svg>
  );
}
