#include "server/attempts.h"

#define HERE " WHERE board = $1 AND checkpoint = $2"
#define LAST_SLOT "(SELECT slot FROM ghosts" HERE " ORDER BY slot DESC LIMIT 1)"

void attempts_add(sql_t *sql, int64_t board, int checkpoint, int64_t recording, excerpt_t stretch) {
    sql_run(sql,
            "INSERT INTO ghosts SELECT $1, $2, coalesce(" LAST_SLOT " + 1, 0), serial, $4, $5,"
            " id, nickname, size FROM recordings WHERE serial = $3",
            "iiiii", board, (int64_t)checkpoint, recording, (int64_t)stretch.from,
            (int64_t)stretch.until);
}

void attempts_remove(sql_t *sql, int64_t recording) {
    sql_rows_t gaps =
        sql_run(sql, "DELETE FROM ghosts WHERE recording = $1 RETURNING board, checkpoint, slot",
                "i", recording);
    for (int i = 0; i < gaps.count; i++) {
        const sql_value_t *gap = sql_row(gaps, i);
        sql_run(sql, "UPDATE ghosts SET slot = $3" HERE " AND slot = " LAST_SLOT " AND slot > $3",
                "iii", gap[0].number, gap[1].number, gap[2].number);
    }
}

bool attempts_draw(sql_t *sql, int64_t board, int checkpoint, attempt_t *out) {
    uint64_t chance;
    chance_fill(&chance, sizeof chance);
    const sql_value_t *row =
        SQL_FIRST(sql,
                  "SELECT id, nickname, size, from_tick, until_tick FROM ghosts" HERE
                  " AND slot = $3 % (" LAST_SLOT " + 1)",
                  "iii", board, (int64_t)checkpoint, (int64_t)(chance >> 1));
    if (row)
        *out = (attempt_t){row[0].text,
                           row[1].text,
                           row[2].number,
                           {(uint32_t)row[3].number, (uint32_t)row[4].number}};
    return row;
}
