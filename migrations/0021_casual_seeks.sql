-- A casual seek is paired only with another casual one.
ALTER TABLE seeks ADD COLUMN is_casual BIGINT NOT NULL DEFAULT 0;
