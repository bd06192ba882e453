CREATE TABLE classes (
    id       BIGINT PRIMARY KEY,
    coach    BIGINT NOT NULL,
    code     TEXT NOT NULL UNIQUE,
    settings TEXT NOT NULL  -- JSON
);
CREATE INDEX classes_by_coach ON classes (coach);

-- Times here and below are by the wall clock.
CREATE TABLE class_pupils (
    class         BIGINT NOT NULL,
    player        BIGINT NOT NULL,
    joined_at     BIGINT NOT NULL,
    shares        BIGINT NOT NULL,  -- 1 if the coach may see their practice outside the class
    present_until BIGINT NOT NULL,
    PRIMARY KEY (class, player)
);
CREATE INDEX class_pupils_by_player ON class_pupils (player);

CREATE TABLE class_games (
    game     BIGINT PRIMARY KEY,
    class    BIGINT NOT NULL,
    began_at BIGINT NOT NULL
);
CREATE INDEX class_games_by_class ON class_games (class, began_at);

ALTER TABLE homework ADD COLUMN class BIGINT;
ALTER TABLE homework ADD COLUMN details TEXT NOT NULL DEFAULT '{}';  -- JSON
CREATE INDEX homework_by_class ON homework (class, id) WHERE class IS NOT NULL;

-- A pupil's work on a lesson or a drill. They get the rows when they begin the homework.
CREATE TABLE homework_tasks (
    homework   BIGINT NOT NULL,
    pupil      BIGINT NOT NULL,
    task       TEXT NOT NULL,
    failures   BIGINT NOT NULL DEFAULT 0,
    wrong_move TEXT,    -- the move that ended the first failed try
    wrong_ply  BIGINT,
    done_at    BIGINT,
    PRIMARY KEY (homework, pupil, task)
);
CREATE INDEX homework_tasks_by_pupil ON homework_tasks (pupil, task);
