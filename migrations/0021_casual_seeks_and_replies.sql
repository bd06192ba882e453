-- A casual seek is paired only with another casual one.
ALTER TABLE seeks ADD COLUMN is_casual BIGINT NOT NULL DEFAULT 0;

-- Finds the messages that tell of a game without following it: an offer's, or a viewer.
CREATE INDEX posts_by_about ON posts (about) WHERE about IS NOT NULL;
