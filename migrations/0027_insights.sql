-- What the review of a game says of one of its players. A row with no summary waits for the review.
CREATE TABLE insights (
    player   BIGINT NOT NULL,
    game     BIGINT NOT NULL,
    summary  TEXT,             -- JSON
    is_asked BIGINT NOT NULL,  -- 1 once the player has opened their insights, and so is waiting
    due_at   BIGINT NOT NULL,  -- it is not reviewed before then; this is also a worker's lease
    PRIMARY KEY (player, game)
);
CREATE INDEX insights_waiting ON insights (is_asked, game) WHERE summary IS NULL;
CREATE INDEX insights_waiting_by_game ON insights (game) WHERE summary IS NULL;
