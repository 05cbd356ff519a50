// The database as the server's threads share it: a few connections for reading, and one on which
// writes that arrive together are committed together. Lost connections are made again.
#pragma once
#include "server/sql.h"

typedef struct vault vault_t;

// `place` is borrowed. NULL on a fault.
vault_t *vault_open(const char *place, fault_t *fault);
void vault_close(vault_t *vault);

// Lends a connection on which work has begun. If there is none, it gives NULL, and has logged why.
sql_t *vault_borrow(vault_t *vault, sql_mode_t mode, arena_t *arena);
// Ends the work, and returns whether it all went well.
bool vault_return(vault_t *vault, sql_t *sql);
// Runs `work`, perhaps on another thread, and returns true once that is durable. The results of its
// statements do not outlast it.
bool vault_write(vault_t *vault, void (*work)(sql_t *sql, void *context), void *context);
// Whether the last write failed.
bool vault_ailing(const vault_t *vault);
// How many transactions have been written.
int64_t vault_commits(const vault_t *vault);
