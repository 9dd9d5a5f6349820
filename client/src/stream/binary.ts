import type { Column } from "../generated/api.js";
import type { Channel, MessageKind, Mirror, Row, Table } from "./mirror.js";

const messageKinds: MessageKind[] = ["delta", "keyframe", "closing"];
const utf8 = new TextDecoder();

// Ticks pass 2³², so nothing here may use JavaScript's 32-bit shifts.
class Cursor {
  private at = 0;

  constructor(private readonly bytes: Uint8Array) {}

  get done(): boolean {
    return this.at >= this.bytes.length;
  }

  byte(): number {
    const byte = this.bytes[this.at++];
    if (byte === undefined) throw new Error("A frame is cut short");
    return byte;
  }

  unsigned(): number {
    for (let value = 0, scale = 1; ; scale *= 128) {
      const byte = this.byte();
      value += (byte & 127) * scale;
      if (byte < 128) return value;
    }
  }

  signed(): number {
    const zigzag = this.unsigned();
    return zigzag % 2 ? -(zigzag + 1) / 2 : zigzag / 2;
  }

  /** A length, then that many bytes. */
  counted(): Uint8Array {
    const length = this.unsigned();
    if (this.at + length > this.bytes.length) throw new Error("A frame is cut short");
    return this.bytes.subarray(this.at, (this.at += length));
  }
}

function blank(field: Column): unknown {
  return { number: 0, flag: false, choice: field.choices?.[0], id: null, text: "", json: null, bytes: [] }[
    field.type
  ];
}

function readField(cursor: Cursor, field: Column, old: unknown, quantum: number): unknown {
  switch (field.type) {
    case "number": {
      const perUnit = (field.per_unit ?? 1) / (field.movement ? quantum : 1);
      return (Math.round((old as number) * perUnit) + cursor.signed()) / perUnit;
    }
    case "flag":
      return cursor.signed() > 0;
    case "choice":
      return field.choices?.[field.choices.indexOf(old as string) + cursor.signed()];
    case "id": {
      const id = ((old as number | null) ?? -1) + cursor.signed();
      return id < 0 ? null : id;
    }
    case "text":
      return utf8.decode(cursor.counted());
    case "json":
      return JSON.parse(utf8.decode(cursor.counted()));
    case "bytes":
      return [...cursor.counted()];
  }
}

function readTable(cursor: Cursor, table: Table, quantum: number): void {
  const { fields } = table.layout;
  table.reckonTo(table.tick + cursor.signed());
  for (let left = cursor.unsigned(), id = 0; left > 0; left--) table.rows.delete((id += cursor.unsigned()));
  for (let left = cursor.unsigned(), id = 0; left > 0; left--) {
    id += cursor.unsigned();
    let row = table.rows.get(id);
    if (!row) {
      row = { id } satisfies Row;
      for (const field of fields) row[field.name] = blank(field);
      table.rows.set(id, row);
    }
    let mask = cursor.unsigned();
    for (const field of fields) {
      if (mask % 2) row[field.name] = readField(cursor, field, row[field.name], quantum);
      mask = Math.floor(mask / 2);
    }
  }
}

function readBody(cursor: Cursor, mirror: Mirror, channel: Channel): void {
  const { tables, levels } = mirror.description;
  while (!cursor.done) {
    const layout = tables[cursor.unsigned()];
    if (!layout) throw new Error("A frame holds a table that was not described");
    readTable(cursor, mirror.tableOf(channel, layout), levels[channel.level]?.quantum ?? 1);
  }
}

export function applyBinaryFrame(mirror: Mirror, frame: Uint8Array): void {
  const cursor = new Cursor(frame);
  cursor.unsigned(); // the frame's number
  mirror.beginFrame(cursor.unsigned());
  while (!cursor.done) {
    const first = cursor.byte();
    const address = cursor.unsigned();
    const tile = address % 65536;
    const parts = [tile & 3, (tile >> 2) & 127, tile >> 9, (address - tile) / 65536];
    const name = [mirror.description.channels[first >> 2], ...parts].join("/");
    const channel = mirror.open(name, messageKinds[first & 3] ?? "closing", cursor.byte());
    const body = new Cursor(cursor.counted());
    if (channel) readBody(body, mirror, channel);
  }
}
