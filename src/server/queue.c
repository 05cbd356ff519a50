#include "server/queue.h"

void queue_add(sql_t *sql, int64_t recording, int64_t turn) {
    sql_run(sql, "INSERT INTO queue (recording, turn) VALUES ($1, $2)", "ii", recording, turn);
}

void queue_remove(sql_t *sql, int64_t recording) {
    sql_run(sql, "DELETE FROM queue WHERE recording = $1", "i", recording);
}

int64_t queue_length(sql_t *sql) {
    const sql_value_t *row = SQL_FIRST(sql, "SELECT count(*) FROM queue", "");
    return row ? row->number : 0;
}

int64_t queue_next(sql_t *sql) {
    const sql_value_t *row =
        SQL_FIRST(sql, "SELECT recording FROM queue WHERE lease < $1 ORDER BY turn LIMIT 1", "i",
                  clock_utc());
    return row ? row->number : 0;
}

bool queue_hold(sql_t *sql, claim_t claim, int64_t until) {
    return SQL_FIRST(sql,
                     "UPDATE queue SET claim = $2, lease = $3 WHERE recording = $1"
                     " AND (claim = $2 OR lease < $4) RETURNING recording",
                     "iiii", claim.recording, claim.mark, until, clock_utc());
}
