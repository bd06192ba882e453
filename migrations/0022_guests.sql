-- People who came by a web link, and have no messenger account. Each is also a row of `players`,
-- with the platform 'guest'. Times are Unix milliseconds.
CREATE TABLE guests (
    player        BIGINT PRIMARY KEY,
    inviter       BIGINT,           -- whose link they came by, until that person is erased
    seen_at       BIGINT NOT NULL,  -- their last visit, to within a day
    -- While they are moving their games to an account: first a code, then whoever has used it.
    transfer_code TEXT UNIQUE,
    transfer_to   BIGINT,
    transfer_ends BIGINT NOT NULL DEFAULT 0
);
CREATE INDEX guests_by_inviter ON guests (inviter);
CREATE INDEX guests_by_visit ON guests (seen_at);
CREATE INDEX guests_by_transfer ON guests (transfer_to) WHERE transfer_to IS NOT NULL;

-- How many guests each link has ever admitted. Erasing a guest does not lower it.
CREATE TABLE guest_links (
    link     BIGINT PRIMARY KEY,  -- a challenge, a tournament or homework
    admitted BIGINT NOT NULL
);

-- 1 if the player beat this level of the bot as a guest, before moving to their account.
ALTER TABLE opponent_tallies ADD COLUMN won_as_guest BIGINT NOT NULL DEFAULT 0;
