-- An index of the parties in each event's `data` that have no column of their own, such as storms. The store
-- fills it a batch at a time, and checks it against `data`, which has the checksum.
CREATE TABLE event_parties (
    subject_kind TEXT NOT NULL,
    subject_id   INTEGER NOT NULL,
    seq          INTEGER NOT NULL,
    PRIMARY KEY (subject_kind, subject_id, seq)
) WITHOUT ROWID;

-- What it should hold. Without the casts, the trigger could not use the whole key.
CREATE VIEW parties_in_data AS
SELECT CAST(json_extract(value, '$.subject.kind') AS TEXT) AS subject_kind,
       CAST(json_extract(value, '$.subject.id') AS INTEGER) AS subject_id, seq
FROM events, json_each(data, '$.others')
WHERE instr(data, '"others":') AND json_valid(data) AND json_each.type = 'object';

CREATE TRIGGER forget_event_parties BEFORE DELETE ON events WHEN instr(old.data, '"others":') BEGIN
    DELETE FROM event_parties WHERE (subject_kind, subject_id, seq) IN
        (SELECT subject_kind, subject_id, seq FROM parties_in_data WHERE seq = old.seq);
END;
