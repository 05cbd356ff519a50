-- A library of version 1.
PRAGMA application_id = 0x4c494d42;
PRAGMA user_version = 1;
CREATE TABLE players (id INTEGER PRIMARY KEY AUTOINCREMENT, name TEXT NOT NULL, folded TEXT NOT NULL UNIQUE, turn INTEGER NOT NULL DEFAULT 0);
CREATE INDEX players_by_turn ON players (turn);
CREATE TABLE options (player INTEGER NOT NULL REFERENCES players ON DELETE CASCADE, key TEXT NOT NULL, value TEXT NOT NULL, PRIMARY KEY (player, key)) WITHOUT ROWID;
CREATE TABLE plays (id INTEGER PRIMARY KEY AUTOINCREMENT, player INTEGER REFERENCES players ON DELETE CASCADE, game TEXT NOT NULL, level TEXT NOT NULL, title TEXT NOT NULL, fingerprint INTEGER NOT NULL, recording TEXT NOT NULL, utc INTEGER NOT NULL, outcome TEXT NOT NULL, ticks INTEGER NOT NULL);
CREATE INDEX plays_by_time ON plays (player, utc);
CREATE INDEX plays_by_stage ON plays (fingerprint, utc);
CREATE INDEX finishes ON plays (player, fingerprint, ticks) WHERE outcome = 'finished';
INSERT INTO players VALUES (1, 'Ana', 'ana', 1);
INSERT INTO plays VALUES (1, 1, 'hook', 'forest', 'Forest', 7, 'recordings/a.limb', 10, 'finished', 900),
    (2, 1, 'hook', 'forest', 'Forest', 7, 'recordings/b.limb', 20, 'quit', 100);
