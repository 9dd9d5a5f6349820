-- One row if the world is a branch: where it left another, and what was changed there. A scenario is in `world`.
CREATE TABLE parent (
    world     TEXT NOT NULL,  -- its id
    file      TEXT NOT NULL,  -- its name then, without the folder
    tick      INTEGER NOT NULL,
    settings  TEXT NOT NULL,  -- the rules that were changed, one RULE=VALUE to a line
    dice_seed TEXT,           -- digits, if the dice were reseeded
    checksum  INTEGER NOT NULL DEFAULT 2147483647
);

-- The series are never thinned on or before these days.
CREATE TABLE kept_series (
    last_day INTEGER PRIMARY KEY,
    checksum INTEGER NOT NULL DEFAULT 2147483647
);
