import type { MessageKind, Mirror, Row } from "./mirror.js";

export interface JsonFrame {
  type: "frame";
  number: number;
  tick: number;
  messages: {
    channel: string;
    kind: MessageKind;
    seq: number;
    tables: Record<string, { tick: number; gone: number[]; rows: Row[] }>;
  }[];
}

export function applyJsonFrame(mirror: Mirror, frame: JsonFrame): void {
  mirror.beginFrame(frame.tick);
  for (const message of frame.messages) {
    const channel = mirror.open(message.channel, message.kind, message.seq);
    for (const layout of mirror.description.tables) {
      const change = message.tables[layout.name];
      if (!channel || !change) continue;
      const table = mirror.tableOf(channel, layout);
      table.reckonTo(change.tick);
      for (const id of change.gone) table.rows.delete(id);
      for (const row of change.rows) table.rows.set(row.id, Object.assign(table.rows.get(row.id) ?? {}, row));
    }
  }
}
