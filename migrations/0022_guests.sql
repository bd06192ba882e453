-- People who came by a web link, and have no messenger account. Each is also a row of `players`,
-- with the platform 'guest'. Times are Unix milliseconds.
CREATE TABLE guests (
    player        BIGINT PRIMARY KEY,
    link          BIGINT NOT NULL,  -- the challenge, tournament or homework that they came by
    inviter       BIGINT,           -- its host or coach, until that person is erased
    seen_at       BIGINT NOT NULL,  -- their last visit, to within a day
    -- While they are moving their games to an account: first a code, then whoever has used it.
    transfer_code TEXT UNIQUE,
    transfer_to   BIGINT,
    transfer_ends BIGINT NOT NULL DEFAULT 0
);
CREATE INDEX guests_by_link ON guests (link);
CREATE INDEX guests_by_inviter ON guests (inviter);
CREATE INDEX guests_by_visit ON guests (seen_at);
CREATE INDEX guests_by_transfer ON guests (transfer_to) WHERE transfer_to IS NOT NULL;
