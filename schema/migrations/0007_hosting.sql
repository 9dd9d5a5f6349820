-- The rules as each `set_rules` left them, so that a checkpoint opens under the rules of its own time.
CREATE TABLE rule_changes (
    intent_seq INTEGER PRIMARY KEY,
    rules      TEXT NOT NULL,  -- JSON: every rule
    checksum   INTEGER NOT NULL DEFAULT 2147483647
);

-- What the server keeps beside the world: staff, bans, invitations, redactions, webhooks' cursors and settings.
CREATE TABLE host_records (
    id       INTEGER PRIMARY KEY,
    kind     TEXT NOT NULL,
    key      TEXT NOT NULL,
    value    TEXT NOT NULL,  -- JSON
    checksum INTEGER NOT NULL DEFAULT 2147483647,
    UNIQUE (kind, key)
);

-- What admins and moderators have done.
CREATE TABLE audit (
    seq      INTEGER PRIMARY KEY,
    time     TEXT NOT NULL DEFAULT (strftime('%Y-%m-%dT%H:%M:%SZ')),
    actor    TEXT NOT NULL,  -- as in `intents`
    name     TEXT NOT NULL,
    address  TEXT NOT NULL,
    deed     TEXT NOT NULL,
    checksum INTEGER NOT NULL DEFAULT 2147483647
);

-- When each great event was written, which a feed must say.
CREATE TABLE event_times (
    seq      INTEGER PRIMARY KEY,
    time     TEXT NOT NULL DEFAULT (strftime('%Y-%m-%dT%H:%M:%SZ')),
    checksum INTEGER NOT NULL DEFAULT 2147483647
);
CREATE TRIGGER forget_event_times AFTER DELETE ON events WHEN old.importance >= 70 BEGIN
    DELETE FROM event_times WHERE seq = old.seq;
END;
