-- A daily sample of each realm, thinned with the sea's.
CREATE TABLE realm_days (
    day          INTEGER NOT NULL,
    realm        INTEGER NOT NULL,
    people       REAL NOT NULL,
    ports        INTEGER NOT NULL,
    rank         INTEGER NOT NULL,
    treasury     REAL NOT NULL,
    debt         REAL NOT NULL,
    revenue      REAL NOT NULL,
    prestige     REAL NOT NULL,
    literacy     REAL NOT NULL,
    militancy    REAL NOT NULL,
    technologies INTEGER NOT NULL,
    checksum     INTEGER NOT NULL DEFAULT 2147483647,
    PRIMARY KEY (day, realm)
) WITHOUT ROWID;
