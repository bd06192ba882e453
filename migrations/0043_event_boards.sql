-- Class 0 is for the boards of tournaments and classes. Other timed games go before them.
UPDATE games SET priority = -1 WHERE priority = 0 AND result IS NULL AND state NOT LIKE '%"fixture":{%';
UPDATE posts SET priority = -1 WHERE priority = 0 AND subject IN (SELECT id FROM games WHERE priority = -1);
