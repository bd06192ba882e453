-- Who has been let into the live board. Secrets are stored as their SHA-256, in hexadecimal.
CREATE TABLE sign_ins (
    id         BIGINT PRIMARY KEY,
    proof      TEXT NOT NULL UNIQUE,  -- a personal link's token, or the signature of Telegram's launch data
    player     BIGINT,                -- none for somebody who has never used the bot
    browser    TEXT,                  -- the secret of the browser that opened the link
    expires_at BIGINT NOT NULL,       -- Unix milliseconds
    is_ended   BIGINT NOT NULL        -- 1 once signed out. The row stays, so that its proof is refused.
);
CREATE INDEX sign_ins_by_player ON sign_ins (player);
CREATE INDEX sign_ins_by_expiry ON sign_ins (expires_at);

CREATE INDEX presence_by_player ON presence (player);

-- The game time at which the process last renewed its lease.
ALTER TABLE presence_leases ADD COLUMN alive_at BIGINT NOT NULL DEFAULT 0;
UPDATE presence_leases SET alive_at = COALESCE((SELECT beat_at - lost FROM uptime), 0);

-- An analysis whose title is a FEN may have been built in the position editor, which is work to keep.
UPDATE analyses SET is_edited = 1 WHERE title LIKE 'W:W%:B%' OR title LIKE 'B:W%:B%';
