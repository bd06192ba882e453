-- Times are on the wall clock, in Unix milliseconds.
CREATE TABLE seasons (
    id       BIGINT PRIMARY KEY,
    club     BIGINT,           -- NULL for a season of tournaments that belong to no club
    host     BIGINT NOT NULL,
    name     TEXT,
    began_at BIGINT NOT NULL,
    ended_at BIGINT
);
CREATE INDEX seasons_by_club ON seasons (club, id) WHERE club IS NOT NULL;
CREATE INDEX seasons_by_host ON seasons (host, id) WHERE club IS NULL;

ALTER TABLE tournaments ADD COLUMN season BIGINT;
CREATE INDEX tournaments_by_season ON tournaments (season) WHERE season IS NOT NULL;

-- When it finished or was cancelled. Older tournaments did not record that.
ALTER TABLE tournaments ADD COLUMN closed_at BIGINT;
UPDATE tournaments SET closed_at = opened_at
    WHERE state LIKE '%"phase":"finished"%' OR state LIKE '%"phase":"cancelled"%';
CREATE INDEX tournaments_by_club ON tournaments (club, closed_at, id);
