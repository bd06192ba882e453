-- How many times in a row a worker has taken the game and not come to an end with it.
ALTER TABLE insights ADD COLUMN tries BIGINT NOT NULL DEFAULT 0;
