-- In a team match, 'home' or 'away'.
ALTER TABLE entrants ADD COLUMN team TEXT;

-- The club that has accepted a team match from `club`, and the score once the match has finished.
ALTER TABLE tournaments ADD COLUMN away_club BIGINT;
ALTER TABLE tournaments ADD COLUMN home_points BIGINT;
ALTER TABLE tournaments ADD COLUMN away_points BIGINT;
-- They hold the points, so that a club's record reads no row of the table.
CREATE INDEX matches_at_home ON tournaments (club, closed_at, id, home_points, away_points)
    WHERE home_points IS NOT NULL;
CREATE INDEX matches_away ON tournaments (away_club, closed_at, id, home_points, away_points)
    WHERE away_club IS NOT NULL;
