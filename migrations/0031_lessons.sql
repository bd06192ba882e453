CREATE TABLE lesson_progress (
    player   BIGINT NOT NULL,
    variant  TEXT NOT NULL,
    lesson   TEXT NOT NULL,
    solved   BIGINT NOT NULL,  -- how many of its exercises, since it was last finished
    finished BIGINT,           -- when it was last finished, in Unix milliseconds
    PRIMARY KEY (player, variant, lesson)
);
