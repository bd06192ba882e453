-- Entrants and pairings become rows. `upgrades/tournament_rows.rs` moves them out of `state`.
CREATE TABLE entrants (
    tournament BIGINT NOT NULL,
    number     BIGINT NOT NULL,  -- from 0, by rating once it has started
    player     BIGINT NOT NULL,
    rating     BIGINT NOT NULL,
    withdrawn  BIGINT NOT NULL,
    free_since BIGINT NOT NULL,
    points     BIGINT NOT NULL,
    place      BIGINT,           -- set when the tournament finishes
    form       TEXT NOT NULL,    -- JSON: wins, colours and the latest results
    PRIMARY KEY (tournament, number)
);

CREATE TABLE pairings (
    tournament     BIGINT NOT NULL,
    number         BIGINT NOT NULL,  -- from 0
    round          BIGINT NOT NULL,
    first_entrant  BIGINT NOT NULL,
    second_entrant BIGINT,           -- NULL for a bye
    game           BIGINT,
    earlier_game   BIGINT,
    score          TEXT,             -- JSON; NULL until it is decided
    PRIMARY KEY (tournament, number)
);
CREATE INDEX pairings_running ON pairings (tournament, number) WHERE score IS NULL;

-- The points that each entrant of an arena has won against each other, for its tie-break.
CREATE TABLE arena_points (
    tournament BIGINT NOT NULL,
    entrant    BIGINT NOT NULL,
    opponent   BIGINT NOT NULL,
    points     BIGINT NOT NULL,
    PRIMARY KEY (tournament, entrant, opponent)
);

-- The group chats in which a game or a tournament is played. A tournament's games have its places.
CREATE TABLE places (
    chat    BIGINT NOT NULL,
    subject BIGINT NOT NULL,
    PRIMARY KEY (chat, subject)
);
CREATE INDEX places_by_subject ON places (subject);

INSERT INTO places (chat, subject)
    SELECT DISTINCT chat, subject FROM posts
    JOIN games ON games.id = subject JOIN chats ON chats.id = chat WHERE kind = 'group';

-- A tournament's place is that of its first message.
INSERT INTO places (chat, subject)
    SELECT chat, COALESCE(subject, about) FROM posts JOIN chats ON chats.id = chat
    WHERE kind = 'group' AND posts.id IN (
        SELECT MIN(id) FROM posts WHERE COALESCE(subject, about) IN (SELECT id FROM tournaments)
        GROUP BY COALESCE(subject, about));

-- That message may have been pruned. A club that is not a server has only one chat to choose.
INSERT INTO places (chat, subject)
    SELECT chat, game FROM club_games
    JOIN club_chats ON club_chats.club = club_games.club JOIN clubs ON clubs.id = club_games.club
    WHERE server IS NULL
    ON CONFLICT DO NOTHING;
DROP TABLE club_games;

-- The club whose admins may cancel it: the one in which it was opened.
ALTER TABLE tournaments ADD COLUMN club BIGINT;
UPDATE tournaments SET club = (
    SELECT club_chats.club FROM places JOIN club_chats ON club_chats.chat = places.chat
    WHERE subject = tournaments.id);

-- Whether every member of the club can see the chat. A server's channel counts as private until
-- an event there shows otherwise.
ALTER TABLE club_chats ADD COLUMN is_public BIGINT NOT NULL DEFAULT 0;
UPDATE club_chats SET is_public = 1
    WHERE chat IN (SELECT id FROM chats WHERE platform <> 'discord');

-- Files that were still waiting to be sent now name their part.
UPDATE posts SET card = '{"club_pdn":{"index":0,"count":1}}' WHERE card = '"club_pdn"';
UPDATE posts SET card = REPLACE(REPLACE(card, ':', ':['), '}', ',{"index":0,"count":1}]}')
    WHERE card LIKE '{"tournament_pdn":%';
