-- One FEN can be a puzzle in several variants, so the variant joins the key.
CREATE TABLE puzzles_met_by_variant (
    player  BIGINT NOT NULL,
    variant TEXT NOT NULL,
    start   TEXT NOT NULL,
    rated   BIGINT NOT NULL,  -- 1 once it has changed their rating
    PRIMARY KEY (player, variant, start)
);

-- Only Russian FENs had letters for squares. A numbered one counted as met in both other variants.
INSERT INTO puzzles_met_by_variant
    SELECT player, variant, start, rated
    FROM puzzles_met
    CROSS JOIN (SELECT 'russian' AS variant UNION SELECT 'english' UNION SELECT 'international') AS variants
    WHERE (variant = 'russian') = (
        REPLACE(start, 'b', '') <> start OR start LIKE '%a%' OR start LIKE '%c%' OR start LIKE '%d%'
        OR start LIKE '%e%' OR start LIKE '%f%' OR start LIKE '%g%' OR start LIKE '%h%'
    );

DROP TABLE puzzles_met;
ALTER TABLE puzzles_met_by_variant RENAME TO puzzles_met;
