-- Finds the episodes that are about to close, or just have.
CREATE INDEX annal_episodes_by_close ON annal_episodes (closes_tick) WHERE closes_tick IS NOT NULL;
