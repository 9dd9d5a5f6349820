import { bindings } from "./keys";

const signs = [
  ["White sails", "A merchant"],
  ["Red sails", "A pirate"],
  ["Blue sails", "A privateer, hunting pirates"],
  ["One, two, three masts", "A sloop, a brig, a galleon"],
  [
    "Buff sails",
    "A realm’s navy. One row of gun ports is a frigate, two a ship of the line, none a transport",
  ],
  ["An arrow from a ship", "A squadron, and the island to which it is ordered"],
  ["Crossed swords", "A battle at sea, or on a red disc ashore"],
  ["Tents; a zigzag trench and guns", "A camp of soldiers or settlers, under its flag; a siege"],
  ["Hatching about an island", "It is occupied by an enemy"],
  ["A grenade in a dial", "A crisis. When the dial is full, it is war"],
  ["An island with no town; houses in frame", "A wild isle; a protectorate or colony"],
  ["Tinted water in a dash-dot border", "A realm, named in capitals from afar. A free port’s water is plain"],
  ["A flag with a device", "The realm of a port or a ship. A capital’s is larger, on a gilded staff"],
  [
    "A sealed letter; an open one",
    "A realm’s orders or letters; a report to it. A chest beside one is gold. Shown when you see as a realm sees",
  ],
  ["Black flag", "A pirate haven"],
  ["Yellow flag", "Blight, plague or another affliction"],
  ["Flames", "A rebellion"],
  ["Dashes between red and green buoys", "A lane, on which no ship founders; a gold diamond is a junction"],
  ["Grey whorl", "A storm"],
  ["Stipple", "A shoal"],
  ["Bunting", "A festival"],
  ["Dotted red ring", "A blockade or siege"],
  ["A hull in frame, under a crane", "A dockyard"],
  ["Tall smoking stack", "A workshop at work; an idle one is boarded up, a derelict one roofless"],
];

function Listing({ caption, rows }: { caption: string; rows: string[][] }) {
  return (
    <table class="listing">
      <caption>{caption}</caption>
      <tbody>
        {rows.map(([term, meaning]) => (
          <tr key={term}>
            <th scope="row">{term}</th>
            <td>{meaning}</td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}

export function Help() {
  return (
    <>
      <p>
        Drag to move, scroll or pinch to zoom, and choose any ship, island, storm or realm’s name to learn
        what it is doing and why.
      </p>
      <Listing caption="Keys" rows={bindings.map(({ shown, does }) => [shown, does])} />
      <Listing caption="Signs" rows={signs} />
    </>
  );
}
