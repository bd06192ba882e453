-- An open share lets anybody watch. Any other lets only its own chat look: somebody has posted a
-- file, a replay or a review there.
ALTER TABLE shares ADD COLUMN is_open BIGINT NOT NULL DEFAULT 1;

INSERT INTO shares (subject, chat)
    SELECT DISTINCT subject, chat FROM posts
    JOIN games ON games.id = subject JOIN chats ON chats.id = chat WHERE kind <> 'private'
    ON CONFLICT DO NOTHING;

INSERT INTO shares (subject, chat)
    SELECT subject, chat FROM places WHERE subject IN (SELECT id FROM games)
    ON CONFLICT DO NOTHING;

-- A tournament's game is open without having been shown in any chat.
INSERT INTO shares (subject, chat)
    SELECT id, 0 FROM games WHERE state LIKE '%"is_followed":true%' OR state LIKE '%"fixture":{%'
    ON CONFLICT DO NOTHING;

INSERT INTO shares (subject, chat, is_open)
    SELECT DISTINCT about, chat, 0 FROM posts JOIN chats ON chats.id = chat
    WHERE kind <> 'private' AND (
        EXISTS (SELECT 1 FROM games WHERE games.id = about)
        OR EXISTS (SELECT 1 FROM analyses WHERE analyses.id = about)
        OR EXISTS (SELECT 1 FROM imports WHERE imports.id = about))
    ON CONFLICT DO NOTHING;
