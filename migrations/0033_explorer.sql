-- The explorer's index, which `store/study/explorer` describes. It is filled in the background.
CREATE TABLE explorer_segments (
    id         BIGINT PRIMARY KEY,
    owner      BIGINT NOT NULL,  -- a player, a group chat or an upload
    is_upload  BIGINT NOT NULL,
    state      TEXT NOT NULL,    -- waiting, building, ready or dropped
    version    BIGINT NOT NULL DEFAULT 0,  -- rises when a build that has read it must not count
    size       BIGINT NOT NULL,
    first_game BIGINT NOT NULL,  -- a game's id, or its number in the upload
    last_game  BIGINT NOT NULL,
    games      TEXT NOT NULL     -- 16 hexadecimal digits each; empty for all from first to last
);
CREATE INDEX explorer_segments_by_owner ON explorer_segments (owner, state);
CREATE INDEX explorer_segments_by_state ON explorer_segments (state, id);

CREATE TABLE explorer_pages (
    segment   BIGINT NOT NULL,
    first_key BIGINT NOT NULL,
    content   TEXT NOT NULL,  -- sorted records of eight bytes, in Base64
    PRIMARY KEY (segment, first_key)
);

-- 1 once it has been given to its segments.
ALTER TABLE games ADD COLUMN is_indexed BIGINT NOT NULL DEFAULT 0;
ALTER TABLE uploads ADD COLUMN is_indexed BIGINT NOT NULL DEFAULT 0;
CREATE INDEX games_unindexed ON games (id) WHERE is_listed = 1 AND is_indexed = 0;
CREATE INDEX uploads_unindexed ON uploads (id) WHERE is_indexed = 0;
