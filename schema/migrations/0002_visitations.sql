-- Finished visitations, as they were shown when they ended. The world itself keeps each only for a while.
CREATE TABLE visitations (
    id      INTEGER PRIMARY KEY,
    port    INTEGER NOT NULL,
    heading TEXT NOT NULL,  -- JSON: its row in a list
    record  TEXT NOT NULL   -- JSON: the whole of it
);
CREATE INDEX visitations_by_port ON visitations (port);
