-- SQLite notices damage to a file's structure, but not to a value. So each row has a checksum of its values,
-- which the store fills in. The default is as wide as a checksum, so that filling it in moves no row.
ALTER TABLE world       ADD COLUMN checksum INTEGER NOT NULL DEFAULT 2147483647;
ALTER TABLE head        ADD COLUMN checksum INTEGER NOT NULL DEFAULT 2147483647;
ALTER TABLE intents     ADD COLUMN checksum INTEGER NOT NULL DEFAULT 2147483647;
ALTER TABLE events      ADD COLUMN checksum INTEGER NOT NULL DEFAULT 2147483647;
ALTER TABLE ports       ADD COLUMN checksum INTEGER NOT NULL DEFAULT 2147483647;
ALTER TABLE sea_days    ADD COLUMN checksum INTEGER NOT NULL DEFAULT 2147483647;
ALTER TABLE port_days   ADD COLUMN checksum INTEGER NOT NULL DEFAULT 2147483647;
ALTER TABLE visitations ADD COLUMN checksum INTEGER NOT NULL DEFAULT 2147483647;

-- Apart, since a column after a checkpoint's state could only be reached by reading the whole of that.
CREATE TABLE checkpoint_checksums (
    checkpoint INTEGER PRIMARY KEY,
    checksum   INTEGER NOT NULL
);
