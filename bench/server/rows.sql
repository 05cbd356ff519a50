-- Fills the one board of a database with $rows plays, and 20 more to be deleted. They are made
-- here, with bodies of 200 bytes, because a million uploads would take an hour and 50 GB.
.timeout 10000
PRAGMA synchronous = OFF;
PRAGMA cache_size = -400000;
BEGIN IMMEDIATE;
DELETE FROM entries;
DELETE FROM ghosts;
UPDATE boards SET total = $rows + 20;
-- A play's place on the board has nothing to do with when it came. The token is "bench".
INSERT INTO recordings
SELECT value, printf('%032x', value), x'1b32c28cb38c05480eccc1bd60ff97029b57a05c96718b96dad7e9d84894f549',
       'Player ' || value, game, level, 200, 5000, 'ranked', '', 1, number,
       value * 7919 % ($rows + 20)
FROM generate_series(1, $rows + 20), boards;
INSERT INTO chunks SELECT value * 1024, zeroblob(200) FROM generate_series(1, $rows + 20);
INSERT INTO entries
SELECT board, standing, serial, id, nickname, ticks, standing, ''
FROM recordings WHERE serial <= $rows + 20 ORDER BY standing;
-- As far apart as they are on average.
INSERT INTO milestones
SELECT board, standing, recording, standing FROM entries WHERE standing % 384 = 383;
INSERT INTO ghosts
SELECT board, 1, $rows + 20 - serial, serial, 100, 200, id, nickname, size
FROM recordings WHERE serial <= $rows + 20 ORDER BY serial DESC;
COMMIT;
PRAGMA wal_checkpoint(TRUNCATE);
