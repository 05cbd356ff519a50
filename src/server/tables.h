// The server's tables. A released version's SQL never changes: add a migration to both drivers.
//
// - A recording's `serial` is when it came, in microseconds, and its `token` is a hash.
// - A chunk's `number` is made of the serial and the chunk's place.
// - The queue waits to be verified. A worker holds its `claim` until its `lease` runs out.
// - An entry or a ghost has all that its answer shows, so that it is read from one place.
#pragma once

// KEY is the type of a number that orders a table, and PACKED ends a table that is only ever read
// in the order of its primary key.
#define TABLES_1(KEY, PACKED)                                                                   \
    "CREATE TABLE recordings (serial " KEY " PRIMARY KEY, id TEXT NOT NULL UNIQUE,"             \
    " token BYTEA NOT NULL, nickname TEXT NOT NULL, game TEXT NOT NULL, level TEXT NOT NULL,"   \
    " size BIGINT NOT NULL, ticks BIGINT NOT NULL, status TEXT NOT NULL DEFAULT 'pending',"     \
    " reason TEXT NOT NULL DEFAULT '', autopilot BIGINT NOT NULL, board BIGINT,"                \
    " standing DOUBLE PRECISION);"                                                              \
    "CREATE TABLE chunks (number " KEY " PRIMARY KEY, bytes BYTEA NOT NULL);"                   \
    "CREATE TABLE queue (turn BIGINT, recording BIGINT, claim BIGINT NOT NULL DEFAULT 0,"       \
    " lease BIGINT NOT NULL DEFAULT 0, PRIMARY KEY (recording))" PACKED ";"                     \
    "CREATE INDEX queue_in_turn ON queue (turn, lease);"                                        \
    "CREATE TABLE boards (number " KEY " PRIMARY KEY, game TEXT NOT NULL, level TEXT NOT NULL," \
    " setting TEXT NOT NULL, rules BIGINT NOT NULL, autopilot BIGINT NOT NULL,"                 \
    " opened BIGINT NOT NULL, total BIGINT NOT NULL DEFAULT 0);"                                \
    "CREATE TABLE entries (board BIGINT, standing DOUBLE PRECISION, recording BIGINT,"          \
    " id TEXT NOT NULL, nickname TEXT NOT NULL, ticks BIGINT NOT NULL,"                         \
    " score DOUBLE PRECISION NOT NULL, picks TEXT NOT NULL,"                                    \
    " PRIMARY KEY (board, standing, recording))" PACKED ";"                                     \
    "CREATE TABLE milestones (board BIGINT, standing DOUBLE PRECISION, recording BIGINT,"       \
    " ahead BIGINT NOT NULL, PRIMARY KEY (board, standing, recording))" PACKED ";"              \
    "CREATE INDEX milestones_by_rank ON milestones (board, ahead);"                             \
    "CREATE TABLE ghosts (board BIGINT, checkpoint BIGINT, slot BIGINT,"                        \
    " recording BIGINT NOT NULL, from_tick BIGINT NOT NULL, until_tick BIGINT NOT NULL,"        \
    " id TEXT NOT NULL, nickname TEXT NOT NULL, size BIGINT NOT NULL,"                          \
    " PRIMARY KEY (board, checkpoint, slot))" PACKED ";"                                        \
    "CREATE INDEX ghosts_by_recording ON ghosts (recording);"
