#include "record/digest.h"

#include "record/library_state.h"

bool library_digest(library_t *library, int64_t play, arena_t *arena, digest_t *out) {
    query_t query = query_begin(
        library->database,
        "SELECT version, device, conditions, measures FROM digests WHERE play = ?", "i", play);
    bool found = query_row(&query);
    if (found)
        *out = (digest_t){play, (int)query_number(&query, 0), query_text(&query, 1, arena),
                          query_text(&query, 2, arena), query_text(&query, 3, arena)};
    query_end(&query, &(fault_t){0});
    return found;
}

bool library_keep_digests(library_t *library, const digest_t *digests, int count, fault_t *fault) {
    if (!transaction_begin(library->database, fault))
        return false;
    bool kept = true;
    for (const digest_t *digest = digests; kept && digest < digests + count; digest++) {
        query_t query = query_begin(
            library->database, "REPLACE INTO digests SELECT id, ?, ?, ?, ? FROM plays WHERE id = ?",
            "ittti", (int64_t)digest->version, digest->device, digest->conditions, digest->measures,
            digest->play);
        kept = query_end(&query, fault);
    }
    return transaction_end(library->database, kept, fault);
}
