-- A seek that is made in the app has no chat. SQLite cannot drop a constraint, so the column is replaced.
ALTER TABLE seeks ADD COLUMN chat BIGINT;
UPDATE seeks SET chat = origin;
ALTER TABLE seeks DROP COLUMN origin;

-- The lobby lists the newest.
CREATE INDEX seeks_by_age ON seeks (since);
