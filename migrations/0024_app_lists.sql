-- Who has lately used the bot in each group chat, and what the platform last said of their role.
CREATE TABLE visits (
    player     BIGINT NOT NULL,
    chat       BIGINT NOT NULL,
    seen_at    BIGINT NOT NULL,
    is_admin   BIGINT NOT NULL,
    vouched_at BIGINT NOT NULL,  -- when `is_admin` was learnt; 0 if it never was
    PRIMARY KEY (player, chat)
);
CREATE INDEX visits_by_chat ON visits (chat, seen_at);

-- It rises with every change, so that a live page can tell cheaply whether its table is behind.
ALTER TABLE tournaments ADD COLUMN version BIGINT NOT NULL DEFAULT 0;
-- 1 for somebody who has entered in the app, and so needs no chat to get their games.
ALTER TABLE participants ADD COLUMN in_app BIGINT NOT NULL DEFAULT 0;
CREATE INDEX entrants_by_player ON entrants (player, tournament);

-- For searching a player's games. An opponent is a player, or the bot's level with a minus sign.
CREATE INDEX games_by_white_result ON games (white, variant, result, id) WHERE is_listed = 1;
CREATE INDEX games_by_black_result ON games (black, variant, result, id) WHERE is_listed = 1;
CREATE INDEX games_by_white_opponent ON games (white, (COALESCE(black, -level)), variant, result, id)
    WHERE is_listed = 1;
CREATE INDEX games_by_black_opponent ON games (black, (COALESCE(white, -level)), variant, result, id)
    WHERE is_listed = 1;
