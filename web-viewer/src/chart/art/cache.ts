/** Keeps at most `room` things, and forgets first what was made first. */
export class Cache<Key, Value> {
  private readonly kept = new Map<Key, Value>();

  constructor(private readonly room: number) {}

  get(key: Key, make: () => Value): Value {
    let value = this.kept.get(key);
    if (value === undefined) {
      if (this.kept.size >= this.room) this.kept.delete(this.kept.keys().next().value as Key);
      this.kept.set(key, (value = make()));
    }
    return value;
  }

  clear(): void {
    this.kept.clear();
  }
}
