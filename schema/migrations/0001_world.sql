-- A tick is 0.05 s of the world's time, and a day is 1200 ticks.

-- One row: what the world was made from.
CREATE TABLE world (
    id         TEXT NOT NULL,
    created_at TEXT NOT NULL DEFAULT (strftime('%Y-%m-%dT%H:%M:%SZ')),
    seed       TEXT NOT NULL,  -- digits, since a seed may be too large for an SQL integer
    islands    INTEGER NOT NULL,
    rules      TEXT NOT NULL,  -- JSON: every rule
    scenario   TEXT            -- the file as it was given
);

-- One row: how far the world has durably come.
CREATE TABLE head (
    tick        INTEGER NOT NULL,
    intent_seq  INTEGER NOT NULL,
    event_seq   INTEGER NOT NULL,
    pruned_tick INTEGER NOT NULL DEFAULT 0  -- events before this may have been pruned
);

-- A row outlives its state, so that a replay can always be compared with what happened.
CREATE TABLE checkpoints (
    id         INTEGER PRIMARY KEY,
    tick       INTEGER NOT NULL,
    intent_seq INTEGER NOT NULL,  -- the last intent applied
    event_seq  INTEGER NOT NULL,  -- the last event that had happened
    revision   INTEGER NOT NULL,  -- of the simulation that wrote it
    digest     TEXT NOT NULL,
    state      BLOB               -- null once thinned out
);

-- The journal. An intent is applied after its tick's substep and before the next.
CREATE TABLE intents (
    seq         INTEGER PRIMARY KEY,
    tick        INTEGER NOT NULL,
    received_at TEXT NOT NULL DEFAULT (strftime('%Y-%m-%dT%H:%M:%SZ')),
    actor       TEXT NOT NULL,
    key         TEXT,          -- the sender's idempotency key
    intent      TEXT NOT NULL  -- JSON
);

CREATE TABLE events (
    seq        INTEGER PRIMARY KEY,
    tick       INTEGER NOT NULL,
    kind       TEXT NOT NULL,
    importance INTEGER NOT NULL,  -- 0 to 100
    port       INTEGER,
    other_port INTEGER,
    ship       INTEGER,
    other_ship INTEGER,
    x          INTEGER NOT NULL,
    y          INTEGER NOT NULL,
    text       TEXT NOT NULL,
    links      TEXT NOT NULL,     -- JSON: where the names are in the text
    data       TEXT NOT NULL      -- JSON: actors, cause and figures
);
CREATE INDEX events_by_tick ON events (tick);
CREATE INDEX events_by_kind ON events (kind);
CREATE INDEX events_by_port ON events (port) WHERE port IS NOT NULL;
CREATE INDEX events_by_other_port ON events (other_port) WHERE other_port IS NOT NULL;
CREATE INDEX events_by_ship ON events (ship) WHERE ship IS NOT NULL;
CREATE INDEX events_by_other_ship ON events (other_ship) WHERE other_ship IS NOT NULL;
CREATE INDEX great_events ON events (seq) WHERE importance >= 70;

-- The writer fills this a batch at a time; an insert trigger would flush the index for every row.
CREATE VIRTUAL TABLE event_words USING fts5 (
    text, content = events, content_rowid = seq, columnsize = 0, tokenize = 'unicode61 remove_diacritics 2'
);
CREATE TRIGGER forget_event_words AFTER DELETE ON events BEGIN
    INSERT INTO event_words (event_words, rowid, text) VALUES ('delete', old.seq, old.text);
END;

-- The events with days and names spelled out, for people.
CREATE VIEW chronicle AS
SELECT seq, tick / 1200 AS day, kind, importance, text,
       port, json_extract(data, '$.port.name') AS port_name,
       other_port, json_extract(data, '$.other_port.name') AS other_port_name,
       ship, json_extract(data, '$.ship.name') AS ship_name,
       other_ship, json_extract(data, '$.other_ship.name') AS other_ship_name,
       json_extract(data, '$.cause') AS cause, json_extract(data, '$.good') AS good,
       json_extract(data, '$.amount') AS amount, json_extract(data, '$.gold') AS gold,
       json_extract(data, '$.subject') AS subject
FROM events;

CREATE TABLE ports (
    id   INTEGER PRIMARY KEY,
    name TEXT NOT NULL,
    x    REAL NOT NULL,
    y    REAL NOT NULL
);

-- Samples at the start of each day, thinned out with age. Both tables keep the same days.
CREATE TABLE sea_days (
    day INTEGER PRIMARY KEY,
    people REAL, gold REAL, merchants INTEGER, pirates INTEGER, privateers INTEGER, havens INTEGER,
    population_share REAL, famine_share REAL, shipless_share REAL, pinned_price_share REAL,
    prosperity REAL, loyalty REAL, lawlessness REAL,
    price_grain REAL, price_wood REAL, price_meat REAL, price_fiber REAL, price_iron REAL,
    price_precious_metal REAL, price_food REAL, price_ale REAL, price_clothing REAL, price_weapons REAL,
    price_luxuries REAL, price_ships REAL
);

CREATE TABLE port_days (
    day  INTEGER NOT NULL,
    port INTEGER NOT NULL,
    population REAL, treasury REAL, food_days REAL, prosperity REAL, loyalty REAL, lawlessness REAL,
    price_grain REAL, price_wood REAL, price_meat REAL, price_fiber REAL, price_iron REAL,
    price_precious_metal REAL, price_food REAL, price_ale REAL, price_clothing REAL, price_weapons REAL,
    price_luxuries REAL, price_ships REAL,
    PRIMARY KEY (day, port)
) WITHOUT ROWID;
