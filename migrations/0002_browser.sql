-- The browser chat has no platform to keep its messages, so the latest of each room are here.
CREATE TABLE browser_messages (
    id      BIGINT PRIMARY KEY,
    room    TEXT NOT NULL,
    content TEXT NOT NULL,  -- JSON
    file_id BIGINT,         -- new with every file, so that a browser may cache by it
    file    TEXT            -- Base64
);
CREATE INDEX browser_messages_by_room ON browser_messages (room, id);
CREATE INDEX browser_messages_by_file ON browser_messages (file_id) WHERE file_id IS NOT NULL;
