-- Games against the bot get a ladder of their own. Whoever has played one starts it where they stand.
INSERT INTO ratings (player, ladder, rating, deviation, volatility, rated_at)
    SELECT player, 'practice-' || ladder, rating, deviation, volatility, rated_at FROM ratings
    WHERE EXISTS (
        SELECT 1 FROM rating_changes JOIN games ON games.id = subject
        WHERE rating_changes.player = ratings.player AND rating_changes.ladder = ratings.ladder
        AND level IS NOT NULL);
CREATE INDEX rating_changes_by_ladder ON rating_changes (player, ladder, changed_at, subject);

-- 1 for a finished game that stands in its players' lists: one with a result, and no drill.
ALTER TABLE games ADD COLUMN is_listed BIGINT NOT NULL DEFAULT 0;
UPDATE games SET is_listed = 1 WHERE result <> 'aborted' AND state NOT LIKE '%"drill":{%';
CREATE INDEX games_listed_by_white ON games (white, id) WHERE is_listed = 1;
CREATE INDEX games_listed_by_black ON games (black, id) WHERE is_listed = 1;

-- Each player's listed games, counted by variant and by opponent.
CREATE TABLE variant_tallies (
    player        BIGINT NOT NULL,
    variant       TEXT NOT NULL,
    against_bot   BIGINT NOT NULL,
    won           BIGINT NOT NULL,
    drawn         BIGINT NOT NULL,
    lost          BIGINT NOT NULL,
    unrated_won   BIGINT NOT NULL,
    unrated_drawn BIGINT NOT NULL,
    unrated_lost  BIGINT NOT NULL,
    last_game     BIGINT NOT NULL,
    PRIMARY KEY (player, variant, against_bot)
);
CREATE TABLE opponent_tallies (
    player        BIGINT NOT NULL,
    opponent      BIGINT NOT NULL,  -- a player, or the bot's level with a minus sign
    won           BIGINT NOT NULL,
    drawn         BIGINT NOT NULL,
    lost          BIGINT NOT NULL,
    unrated_won   BIGINT NOT NULL,
    unrated_drawn BIGINT NOT NULL,
    unrated_lost  BIGINT NOT NULL,
    last_game     BIGINT NOT NULL,
    PRIMARY KEY (player, opponent)
);
CREATE INDEX opponent_tallies_by_game ON opponent_tallies (player, last_game);

-- `kind` is 0 for a win, 1 for a draw and 2 for a loss, and 3 more if the game was unrated.
CREATE VIEW counted_games AS
    SELECT sides.id, sides.player, variant, opponent, CASE WHEN opponent < 0 THEN 1 ELSE 0 END AS against_bot,
        CASE result WHEN side THEN 0 WHEN 'draw' THEN 1 ELSE 2 END
        + CASE WHEN subject IS NULL THEN 3 ELSE 0 END AS kind
    FROM (
        SELECT id, variant, result, 'white' AS side, white AS player, COALESCE(black, -level) AS opponent
        FROM games WHERE is_listed = 1
        UNION ALL
        SELECT id, variant, result, 'black', black, COALESCE(white, -level) FROM games WHERE is_listed = 1
    ) AS sides
    JOIN players ON players.id = sides.player AND account IS NOT NULL
    LEFT JOIN rating_changes ON rating_changes.player = sides.player AND subject = sides.id;
INSERT INTO variant_tallies
    SELECT player, variant, against_bot,
        COUNT(*) FILTER (WHERE kind = 0), COUNT(*) FILTER (WHERE kind = 1), COUNT(*) FILTER (WHERE kind = 2),
        COUNT(*) FILTER (WHERE kind = 3), COUNT(*) FILTER (WHERE kind = 4), COUNT(*) FILTER (WHERE kind = 5),
        MAX(id)
    FROM counted_games GROUP BY player, variant, against_bot;
INSERT INTO opponent_tallies
    SELECT player, opponent,
        COUNT(*) FILTER (WHERE kind = 0), COUNT(*) FILTER (WHERE kind = 1), COUNT(*) FILTER (WHERE kind = 2),
        COUNT(*) FILTER (WHERE kind = 3), COUNT(*) FILTER (WHERE kind = 4), COUNT(*) FILTER (WHERE kind = 5),
        MAX(id)
    FROM counted_games GROUP BY player, opponent;
DROP VIEW counted_games;

-- What one player says to another. `game` is NULL until the author has said which game they mean.
CREATE TABLE lines (
    id     BIGINT PRIMARY KEY,
    author BIGINT NOT NULL,
    game   BIGINT,
    text   TEXT NOT NULL
);
CREATE INDEX lines_by_author ON lines (author);

-- The mutes and blocks against people who have erased their data, in case they come back.
CREATE TABLE erased_blocks (
    account_hash TEXT NOT NULL,  -- HMAC-SHA256 of the platform and the account
    player       BIGINT NOT NULL,
    kind         TEXT NOT NULL,
    PRIMARY KEY (account_hash, player)
);
CREATE INDEX blocks_by_other ON blocks (other);
CREATE INDEX erased_blocks_by_player ON erased_blocks (player);
-- One row: the key of those hashes, in hexadecimal.
CREATE TABLE account_hash_key (
    id     BIGINT PRIMARY KEY,
    secret TEXT NOT NULL
);

-- The bot's newest message in the chat. It may since have been deleted from `posts`.
ALTER TABLE chats ADD COLUMN newest_post BIGINT;

-- The choice of the tap grid was once a flag of its own, which counted only while no keyboard was chosen.
UPDATE players SET settings = REPLACE(REPLACE(settings, '"keyboard":null,', ''), '"grid":true', '"keyboard":"grid"')
    WHERE settings LIKE '%"grid":true%' AND settings NOT LIKE '%"keyboard":"%';

-- The game that an analysis began from, if it was played here. The players' names are read from there.
ALTER TABLE analyses ADD COLUMN played BIGINT;
