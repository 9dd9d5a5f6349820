-- Before this the annals do not have every notable event: the world had not begun, or they had been pruned.
ALTER TABLE annal_sea ADD COLUMN whole_from_tick INTEGER NOT NULL DEFAULT 0;
