-- The title of the group or the server, as its platform last gave it. NULL until then.
ALTER TABLE clubs ADD COLUMN name TEXT;
