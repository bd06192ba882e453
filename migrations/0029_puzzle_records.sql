-- A person's first result on a puzzle. It outlives the row of `puzzles`.
CREATE TABLE puzzle_tries (
    puzzle     BIGINT NOT NULL,
    player     BIGINT NOT NULL,
    tried_at   BIGINT NOT NULL,  -- by the wall clock
    variant    TEXT NOT NULL,
    start      TEXT NOT NULL,    -- FEN
    themes     TEXT NOT NULL,    -- their names, with spaces between
    solved     BIGINT NOT NULL,  -- 1 if with no wrong move, and with no move shown
    hinted     BIGINT NOT NULL,
    wrong_move TEXT,
    wrong_ply  BIGINT,           -- 0 is the first move
    homework   BIGINT,
    exercise   BIGINT,           -- counted from 0
    PRIMARY KEY (puzzle, player)
);
CREATE INDEX puzzle_tries_by_player ON puzzle_tries (player, tried_at);
CREATE INDEX puzzle_tries_by_homework ON puzzle_tries (homework) WHERE homework IS NOT NULL;

-- What people's tries have made of a puzzle's rating. A puzzle with no row has the book's.
CREATE TABLE puzzle_ratings (
    variant    TEXT NOT NULL,
    start      TEXT NOT NULL,
    rating     DOUBLE PRECISION NOT NULL,
    deviation  DOUBLE PRECISION NOT NULL,
    volatility DOUBLE PRECISION NOT NULL,
    PRIMARY KEY (variant, start)
);

-- The puzzles that come back to a person: those that they missed, and those from their own games.
CREATE TABLE repetitions (
    player  BIGINT NOT NULL,
    variant TEXT NOT NULL,
    start   TEXT NOT NULL,
    moves   TEXT NOT NULL,    -- the solution
    source  TEXT,             -- JSON: the game that it is from
    solves  BIGINT NOT NULL,  -- since the last miss
    due_at  BIGINT,           -- by the wall clock; NULL once it has been learnt
    PRIMARY KEY (player, variant, start)
);

-- A person's daily puzzle. Days are counted from 1970 on their own calendar.
CREATE TABLE streaks (
    player    BIGINT PRIMARY KEY,
    state     TEXT NOT NULL,  -- JSON
    remind_at BIGINT          -- by the wall clock; NULL unless they have asked for reminders
);
CREATE INDEX streaks_by_reminder ON streaks (remind_at) WHERE remind_at IS NOT NULL;

-- A person's best three-minute run in a variant, and the one that is under way.
CREATE TABLE runs (
    player  BIGINT NOT NULL,
    variant TEXT NOT NULL,
    best    BIGINT NOT NULL,
    puzzle  BIGINT,  -- the one that they are on
    ends_at BIGINT,  -- in game time
    PRIMARY KEY (player, variant)
);
CREATE INDEX runs_by_end ON runs (ends_at) WHERE ends_at IS NOT NULL;
