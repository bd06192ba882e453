-- One of the set phrases, which its reader gets in their own language. `text` is then empty.
ALTER TABLE lines ADD COLUMN phrase TEXT;
-- `sent`, `taken` once the reader's app has shown it, or `muted` if only its author sees it.
ALTER TABLE lines ADD COLUMN status TEXT NOT NULL DEFAULT 'sent';
-- The reader whose app may take the line, and until when, in Unix milliseconds.
ALTER TABLE lines ADD COLUMN held_for BIGINT;
ALTER TABLE lines ADD COLUMN held_until BIGINT NOT NULL DEFAULT 0;
CREATE INDEX lines_by_game ON lines (game, id);
CREATE INDEX lines_held ON lines (held_for, held_until) WHERE held_for IS NOT NULL;

-- How much of a review is done.
ALTER TABLE jobs ADD COLUMN percent BIGINT NOT NULL DEFAULT 0;

-- What its owner has called it. It is shown instead of `title`.
ALTER TABLE analyses ADD COLUMN name TEXT;
