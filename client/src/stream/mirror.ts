// A client's copy of the channels that it watches. Both forms of the stream decode into it.
import type { Description, Layout } from "../generated/api.js";
import type { Tables } from "../generated/tables.js";

export type Row = { id: number } & Record<string, unknown>;
export type MessageKind = "delta" | "keyframe" | "closing";

export class Table {
  /** Rows are changed in place. Positions are as of `tick`. */
  readonly rows = new Map<number, Row>();
  tick = 0;
  private readonly moves: boolean;

  constructor(readonly layout: Layout) {
    this.moves = layout.fields.some((field) => field.movement === "position");
  }

  /** Positions and velocities are binary fractions, so this sum is exactly the server's. */
  reckonTo(tick: number): void {
    const elapsed = tick - this.tick;
    this.tick = tick;
    if (!this.moves) return;
    for (const row of this.rows.values() as Iterable<Row & Record<"x" | "y" | "vx" | "vy", number>>) {
      row.x += row.vx * elapsed;
      row.y += row.vy * elapsed;
    }
  }
}

export interface Channel {
  kind: string;
  level: number;
  subject: number;
  seq: number;
  tables: Map<string, Table>;
}

export class Mirror {
  readonly channels = new Map<string, Channel>();
  /** The tables that the latest frame altered. */
  readonly changed = new Set<string>();
  tick = 0;

  constructor(readonly description: Description) {}

  beginFrame(tick: number): void {
    this.tick = tick;
    this.changed.clear();
  }

  /** The channel that a message is to fill, or null if it only closes one. Throws at a gap in the numbering. */
  open(name: string, kind: MessageKind, seq: number): Channel | null {
    const held = this.channels.get(name);
    if (kind === "delta") {
      if (!held || (held.seq + 1) % 256 !== seq % 256) throw new Error(`Channel ${name} skipped a number`);
      held.seq = seq;
      return held;
    }
    for (const table of held?.tables.keys() ?? []) this.changed.add(table);
    this.channels.delete(name);
    if (kind === "closing") return null;
    const [channelKind = "", level, , , subject] = name.split("/");
    const channel = {
      kind: channelKind,
      level: Number(level),
      subject: Number(subject),
      seq,
      tables: new Map(),
    };
    this.channels.set(name, channel);
    return channel;
  }

  tableOf(channel: Channel, layout: Layout): Table {
    this.changed.add(layout.name);
    let table = channel.tables.get(layout.name);
    if (!table) channel.tables.set(layout.name, (table = new Table(layout)));
    return table;
  }

  /** Visits a table's rows in every channel. A moving row is now at x + vx × age. */
  each<Name extends keyof Tables>(
    name: Name,
    visit: (row: Tables[Name], age: number, channel: Channel) => void,
  ): void {
    for (const channel of this.channels.values()) {
      const table = channel.tables.get(name);
      if (!table) continue;
      for (const row of table.rows.values())
        visit(row as unknown as Tables[Name], this.tick - table.tick, channel);
    }
  }

  rows<Name extends keyof Tables>(
    name: Name,
    wanted: (channel: Channel) => boolean = () => true,
  ): Tables[Name][] {
    const rows: Tables[Name][] = [];
    this.each(name, (row, _, channel) => wanted(channel) && rows.push(row));
    return rows;
  }
}
