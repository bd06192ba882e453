-- One schema for SQLite and PostgreSQL, so it uses only BIGINT, DOUBLE PRECISION and TEXT.
-- Ids are made by the bot and rise with time. Columns named *_at and lease_until are Unix
-- milliseconds, except spent_at, which is microseconds. `deadline` and `expires` are on the
-- bot's own time line: see `uptime`.

CREATE TABLE players (
    id       BIGINT PRIMARY KEY,
    platform TEXT NOT NULL,
    account  TEXT,            -- NULL once the person has asked to be forgotten
    name     TEXT NOT NULL,
    settings TEXT NOT NULL,   -- JSON
    focus    BIGINT,          -- the game or puzzle that they touched last
    UNIQUE (platform, account)
);

CREATE TABLE chats (
    id          BIGINT PRIMARY KEY,
    platform    TEXT NOT NULL,
    address     TEXT NOT NULL,
    kind        TEXT NOT NULL,              -- private, group or inline
    owner       BIGINT,                     -- the player whose private chat it is
    language    TEXT NOT NULL,
    closed      BIGINT NOT NULL DEFAULT 0,  -- 1 while the bot is blocked or kicked
    spent_at    BIGINT NOT NULL DEFAULT 0,  -- when the sends so far are paid off
    ready_at    BIGINT NOT NULL DEFAULT 0,  -- nothing is sent before this
    lease_until BIGINT NOT NULL DEFAULT 0,
    holder      BIGINT,                     -- the process that took the last lease
    UNIQUE (platform, address)
);
CREATE INDEX chats_by_owner ON chats (owner) WHERE owner IS NOT NULL;
CREATE INDEX chats_forgotten ON chats (id) WHERE kind = 'private' AND owner IS NULL;

-- Who has played in which chat, for its leaderboard.
CREATE TABLE members (
    chat   BIGINT NOT NULL,
    player BIGINT NOT NULL,
    PRIMARY KEY (chat, player)
);
CREATE INDEX members_by_player ON members (player);

CREATE TABLE games (
    id          BIGINT PRIMARY KEY,
    variant     TEXT NOT NULL,
    start       TEXT NOT NULL,    -- FEN
    moves       TEXT NOT NULL,    -- separated by spaces
    white       BIGINT,           -- NULL is the bot
    black       BIGINT,
    level       BIGINT,
    revision    BIGINT NOT NULL,
    state       TEXT NOT NULL,    -- JSON
    -- The rest follows from the above, and is there to be searched.
    result      TEXT,             -- white, black, draw or aborted; NULL while it runs
    deadline    BIGINT,
    bot_due_at  BIGINT,           -- since when the bot owes an answer
    lease_until BIGINT NOT NULL DEFAULT 0,
    holder      BIGINT
);
CREATE INDEX games_by_white ON games (white, result) WHERE white IS NOT NULL;
CREATE INDEX games_by_black ON games (black, result) WHERE black IS NOT NULL;
CREATE INDEX games_by_deadline ON games (deadline) WHERE deadline IS NOT NULL;
CREATE INDEX games_awaiting_bot ON games (bot_due_at) WHERE bot_due_at IS NOT NULL;

CREATE TABLE challenges (
    id      BIGINT PRIMARY KEY,
    host    BIGINT NOT NULL,
    variant TEXT NOT NULL,
    start   TEXT NOT NULL,
    details TEXT NOT NULL,  -- JSON
    code    TEXT UNIQUE,
    expires BIGINT NOT NULL,
    fate    TEXT            -- JSON; NULL while it is open
);
CREATE INDEX challenges_by_host ON challenges (host);
CREATE INDEX challenges_by_expiry ON challenges (expires);
CREATE INDEX challenges_open ON challenges (expires) WHERE fate IS NULL;

CREATE TABLE ratings (
    player     BIGINT NOT NULL,
    ladder     TEXT NOT NULL,  -- a variant, or "puzzles-" and a variant
    rating     DOUBLE PRECISION NOT NULL,
    deviation  DOUBLE PRECISION NOT NULL,
    volatility DOUBLE PRECISION NOT NULL,
    PRIMARY KEY (player, ladder)
);

-- The key makes a second change for the same game or puzzle impossible.
CREATE TABLE rating_changes (
    player     BIGINT NOT NULL,
    subject    BIGINT NOT NULL,
    ladder     TEXT NOT NULL,
    old_points BIGINT NOT NULL,
    new_points BIGINT NOT NULL,
    changed_at BIGINT NOT NULL,
    PRIMARY KEY (player, subject)
);

-- Games and positions that people sent in. One file or paste is one upload.
CREATE TABLE imports (
    id      BIGINT PRIMARY KEY,
    upload  BIGINT NOT NULL,
    owner   BIGINT NOT NULL,
    chat    BIGINT NOT NULL,
    variant TEXT NOT NULL,
    start   TEXT NOT NULL,
    moves   TEXT NOT NULL,
    details TEXT NOT NULL  -- JSON
);
CREATE INDEX imports_by_upload ON imports (upload, id);
CREATE INDEX imports_by_owner ON imports (owner, id);
CREATE INDEX imports_by_chat ON imports (chat);

CREATE TABLE reviews (
    subject BIGINT PRIMARY KEY,  -- a game or an import
    report  TEXT NOT NULL        -- JSON
);

CREATE TABLE puzzles (
    id       BIGINT PRIMARY KEY,
    chat     BIGINT NOT NULL,
    variant  TEXT NOT NULL,
    start    TEXT NOT NULL,
    moves    TEXT NOT NULL,  -- the solution
    rating   BIGINT NOT NULL,
    progress TEXT NOT NULL   -- JSON
);
CREATE INDEX puzzles_by_chat ON puzzles (chat, id);

-- The bot's messages. One is behind while `wanted` is above `shown`, and then has a `due_at`.
-- One with no subject is deleted once it has been shown.
CREATE TABLE posts (
    id       BIGINT PRIMARY KEY,
    chat     BIGINT NOT NULL,
    thread   TEXT,
    subject  BIGINT,           -- the game, challenge, puzzle or job that it follows
    card     TEXT NOT NULL,    -- JSON: what it shows
    message  TEXT,             -- the platform's id, once sent
    reply_to TEXT,
    ticket   TEXT,             -- the platform's handle for answering the event behind it
    wanted   BIGINT NOT NULL,
    shown    BIGINT NOT NULL DEFAULT 0,
    due_at   BIGINT,
    failures BIGINT NOT NULL DEFAULT 0
);
CREATE INDEX posts_by_subject ON posts (subject) WHERE subject IS NOT NULL;
CREATE INDEX posts_by_message ON posts (chat, message);
CREATE INDEX posts_behind ON posts (due_at) WHERE due_at IS NOT NULL;

-- Long work: hints, reviews and files to read.
CREATE TABLE jobs (
    id          BIGINT PRIMARY KEY,
    player      BIGINT NOT NULL,
    queue       TEXT NOT NULL,
    task        TEXT NOT NULL,  -- JSON
    attempts    BIGINT NOT NULL DEFAULT 0,
    lease_until BIGINT NOT NULL DEFAULT 0,
    holder      BIGINT
);
CREATE INDEX jobs_by_player ON jobs (player);

-- Updates already handled. Not a high-water mark: Telegram's ids can start again lower.
CREATE TABLE seen (
    platform TEXT NOT NULL,
    event    TEXT NOT NULL,
    seen_at  BIGINT NOT NULL,
    PRIMARY KEY (platform, event)
);
CREATE INDEX seen_by_age ON seen (seen_at);

-- Each platform's overall send budget, shared by all processes.
CREATE TABLE budgets (
    platform TEXT PRIMARY KEY,
    spent_at BIGINT NOT NULL
);

-- One row. Game time is Unix time less `lost`, the milliseconds for which the bot was down.
CREATE TABLE uptime (
    id      BIGINT PRIMARY KEY,
    beat_at BIGINT NOT NULL,
    lost    BIGINT NOT NULL
);
