-- The groups and inline messages in which somebody has shown a game, an analysis or an open
-- challenge. Whoever has the address of such a game or analysis may watch it.
CREATE TABLE shares (
    subject BIGINT NOT NULL,
    chat    BIGINT NOT NULL,
    PRIMARY KEY (subject, chat)
);

INSERT INTO shares (subject, chat)
    SELECT DISTINCT subject, chat FROM posts JOIN chats ON chats.id = chat
    WHERE kind <> 'private' AND (
        EXISTS (SELECT 1 FROM games WHERE games.id = subject)
        OR EXISTS (SELECT 1 FROM analyses WHERE analyses.id = subject)
        OR EXISTS (SELECT 1 FROM challenges WHERE challenges.id = subject AND fate IS NULL));
