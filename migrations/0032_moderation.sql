-- The name and the words are copies, so that a report outlasts a new name or an erased line.
CREATE TABLE reports (
    id       BIGINT PRIMARY KEY,
    reporter BIGINT,  -- NULL once they have erased their data
    player   BIGINT NOT NULL,
    name     TEXT NOT NULL,
    said     TEXT     -- NULL in the report of a name
);
CREATE INDEX reports_by_reporter ON reports (reporter, id);
CREATE INDEX reports_by_player ON reports (player);

CREATE TABLE bans (
    player      BIGINT PRIMARY KEY,
    reason      TEXT NOT NULL,
    banned_at   BIGINT NOT NULL,  -- Unix milliseconds
    is_enforced BIGINT NOT NULL   -- 1 once the bot has taken them out of their games and events
);
CREATE INDEX bans_to_enforce ON bans (player) WHERE is_enforced = 0;

-- Who may not enter a club's events.
CREATE TABLE bars (
    player BIGINT NOT NULL,
    club   BIGINT NOT NULL,
    PRIMARY KEY (player, club)
);
CREATE INDEX bars_by_club ON bars (club);

-- Erased players whom a report, a ban or a bar still names, by the keyed hash of their account.
CREATE TABLE erased_accounts (
    account_hash TEXT PRIMARY KEY,
    player       BIGINT NOT NULL
);
