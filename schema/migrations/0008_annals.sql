-- The annals: what the legends are told from. The store adds to them with each batch of events, and makes them
-- from the chronicle and the checkpoints of a world that has none. Each row has the tick from which it is true,
-- so they can be read as of any moment. A `toll` is a JSON object of counts.

-- One row: the chart, and the bar that an event must clear to be great.
CREATE TABLE annal_sea (
    seed      TEXT NOT NULL,
    width     REAL NOT NULL,
    height    REAL NOT NULL,
    islands   INTEGER NOT NULL,
    bar       REAL NOT NULL,
    bar_tick  INTEGER NOT NULL,
    great_day INTEGER NOT NULL  -- of the last great event
);

-- How common each kind of notable event has been.
CREATE TABLE annal_precedents (
    kind   TEXT PRIMARY KEY,
    events INTEGER NOT NULL,
    stakes REAL NOT NULL  -- their gold, or failing that their amounts, summed
) WITHOUT ROWID;

-- The events that the legends cite.
CREATE TABLE annal_events (
    seq       INTEGER PRIMARY KEY,
    tick      INTEGER NOT NULL,
    kind      TEXT,                        -- null unless it is notable in itself
    score     INTEGER NOT NULL DEFAULT 0,
    great     INTEGER NOT NULL DEFAULT 0,
    cause_seq INTEGER,
    episode   INTEGER,                     -- that it was told as part of
    milestone INTEGER NOT NULL DEFAULT 0   -- whether it gave that episode its name, or ended it
);
CREATE INDEX annal_events_by_tick ON annal_events (tick);
CREATE INDEX annal_events_by_cause ON annal_events (cause_seq) WHERE cause_seq IS NOT NULL;
CREATE INDEX annal_great_events ON annal_events (seq) WHERE great;
CREATE INDEX annal_milestones ON annal_events (seq) WHERE milestone;

-- Those of them that have been pruned from the chronicle.
CREATE TABLE annal_spared (
    seq INTEGER PRIMARY KEY, tick INTEGER NOT NULL, kind TEXT NOT NULL, importance INTEGER NOT NULL,
    port INTEGER, other_port INTEGER, ship INTEGER, other_ship INTEGER, x INTEGER NOT NULL, y INTEGER NOT NULL,
    text TEXT NOT NULL, links TEXT NOT NULL, data TEXT NOT NULL, checksum INTEGER NOT NULL
);
CREATE TRIGGER spare_cited_events BEFORE DELETE ON events
WHEN EXISTS (SELECT 1 FROM annal_events WHERE seq = old.seq) BEGIN
    INSERT OR IGNORE INTO annal_spared SELECT * FROM events WHERE seq = old.seq;
END;

-- The latest event of each kind that could lead to another, for each subject.
CREATE TABLE annal_leads (
    lead TEXT PRIMARY KEY,
    seq  INTEGER NOT NULL,
    tick INTEGER NOT NULL
) WITHOUT ROWID;

-- One person's time in one office, under one name.
CREATE TABLE annal_terms (
    id          INTEGER PRIMARY KEY,
    person      INTEGER NOT NULL,
    name        TEXT NOT NULL,
    search_name TEXT NOT NULL,
    office      TEXT NOT NULL,
    post_kind   TEXT NOT NULL,
    post_id     INTEGER NOT NULL,
    post_name   TEXT NOT NULL,
    x           INTEGER NOT NULL,
    y           INTEGER NOT NULL,
    from_tick   INTEGER NOT NULL,
    to_tick     INTEGER,
    -- The events that began and ended it, if any did. A routine one is not cited, and may be gone.
    from_kind TEXT, from_seq INTEGER,
    to_kind   TEXT, to_seq   INTEGER
);
CREATE INDEX annal_terms_by_person ON annal_terms (person);
CREATE INDEX annal_terms_by_post ON annal_terms (post_kind, post_id);
CREATE INDEX annal_open_terms ON annal_terms (person) WHERE to_tick IS NULL;

CREATE TABLE annal_deeds (
    person INTEGER NOT NULL,
    seq    INTEGER NOT NULL,
    tick   INTEGER NOT NULL,
    toll   TEXT NOT NULL,
    foe    INTEGER,
    PRIMARY KEY (person, seq)
) WITHOUT ROWID;

-- Ships that were lost, and realms and wars that ended.
CREATE TABLE annal_endings (
    subject_kind TEXT NOT NULL,
    subject_id   INTEGER NOT NULL,
    search_name  TEXT NOT NULL,
    seq          INTEGER NOT NULL,
    tick         INTEGER NOT NULL,
    PRIMARY KEY (subject_kind, subject_id)
) WITHOUT ROWID;

-- One is an episode only once it has weighed enough to be named.
CREATE TABLE annal_episodes (
    id           INTEGER PRIMARY KEY,
    kind         TEXT NOT NULL,
    key          INTEGER NOT NULL,  -- tells it from others of its kind that run at the same time
    subject_kind TEXT,
    subject_id   INTEGER,
    subject_name TEXT,
    matter       TEXT NOT NULL,     -- its waters, or the sickness that a plague is
    x            INTEGER NOT NULL,
    y            INTEGER NOT NULL,
    began_tick   INTEGER NOT NULL,
    closes_tick  INTEGER,           -- nothing later can join it
    named_tick   INTEGER,
    name         TEXT,
    search_name  TEXT
);
CREATE INDEX annal_episodes_by_key ON annal_episodes (kind, key);
CREATE INDEX annal_named_episodes ON annal_episodes (named_tick) WHERE named_tick IS NOT NULL;

-- An event's part in an episode, with the toll and the weight of the whole so far.
CREATE TABLE annal_turns (
    episode INTEGER NOT NULL,
    seq     INTEGER NOT NULL,
    tick    INTEGER NOT NULL,
    port    INTEGER,
    cause   TEXT,
    toll    TEXT NOT NULL,
    weight  INTEGER NOT NULL,
    PRIMARY KEY (episode, seq)
) WITHOUT ROWID;
CREATE INDEX annal_turns_by_event ON annal_turns (seq);

-- A row for each time that a record was bettered.
CREATE TABLE annal_records (
    record      TEXT NOT NULL,
    value       INTEGER NOT NULL,
    tick        INTEGER NOT NULL,
    since_tick  INTEGER NOT NULL,  -- when this holder took it
    beat        INTEGER,           -- the last holder's value
    holder_kind TEXT NOT NULL,
    holder_id   INTEGER NOT NULL,
    holder_name TEXT NOT NULL,
    seq         INTEGER,
    PRIMARY KEY (record, value)
) WITHOUT ROWID;

CREATE TABLE annal_ports (
    id   INTEGER PRIMARY KEY,
    name TEXT NOT NULL,
    x    INTEGER NOT NULL,
    y    INTEGER NOT NULL
);

-- A row for each change in how an island stood. It is wild until its first.
CREATE TABLE annal_plots (
    port   INTEGER NOT NULL,
    tick   INTEGER NOT NULL,
    realm  INTEGER,
    state  TEXT NOT NULL,
    people INTEGER NOT NULL,
    PRIMARY KEY (port, tick)
) WITHOUT ROWID;

CREATE TABLE annal_realms (
    id        INTEGER PRIMARY KEY,
    name      TEXT NOT NULL,
    colour    INTEGER NOT NULL,
    device    INTEGER NOT NULL,
    ports     INTEGER NOT NULL,  -- when it was last surveyed
    from_tick INTEGER NOT NULL,
    to_tick   INTEGER
);

CREATE TABLE annal_ages (
    from_tick INTEGER PRIMARY KEY,
    theme     TEXT NOT NULL,
    name      TEXT NOT NULL,
    why       TEXT NOT NULL
);
