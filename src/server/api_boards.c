// Leaderboards and ghosts.
#include "server/api.h"

#include "core/words.h"
#include "server/attempts.h"

#include <stdlib.h>
#include <string.h>

enum { PAGE_SIZE_USUAL = 25, PAGE_SIZE_LIMIT = 100 };

// With no `text`, `out` is left alone.
static bool read_whole(const char *name, const char *text, int64_t least, int64_t most,
                       int64_t *out, fault_t *fault) {
    if (!text)
        return true;
    *out = strtoll(text, NULL, 10);
    return (text[0] && !text[strspn(text, "0123456789")] && *out >= least && *out <= most) ||
           fault_set(fault, "%s takes a whole number from %lld to %lld, not %s", name,
                     (long long)least, (long long)most, word_quote(text).text);
}

static bool read_autopilot(const http_request_t *request, int64_t *out, fault_t *fault) {
    const char *text = http_query(request, "autopilot");
    int place = text ? word_find(text, (const char *[]){"false", "true", "0", "1", NULL}) : 0;
    *out = place % 2;
    return place >= 0 ||
           fault_set(fault, "autopilot takes true or false, not %s", word_quote(text).text);
}

static const board_t *find_board(const api_call_t *call, const char *game, const char *level,
                                 fault_t *fault) {
    const char *setting = http_query(call->request, "setting");
    const board_t *board = boards_find(call->server->boards, game, level, setting ? setting : "");
    if (!board)
        fault_set(fault, "There is no board for the game %s and the level %s%s%s",
                  word_quote(game).text, word_quote(level).text,
                  setting && setting[0] ? " with the setting " : "",
                  setting && setting[0] ? word_quote(setting).text : "");
    return board;
}

static bool read_choices(const http_request_t *request, standings_t *out, fault_t *fault) {
    return read_autopilot(request, &out->autopilot, fault) &&
           read_whole("rules", http_query(request, "rules"), 0, UINT32_MAX, &out->rules, fault) &&
           read_whole("page", http_query(request, "page"), 1, INT32_MAX, &out->page, fault) &&
           read_whole("per_page", http_query(request, "per_page"), 1, PAGE_SIZE_LIMIT, &out->size,
                      fault);
}

http_reply_t standings_read(const api_call_t *call, const char *game, const char *level,
                            standings_t *out) {
    const http_request_t *request = call->request;
    fault_t fault;
    const board_t *board = find_board(call, game, level, &fault);
    if (!board)
        return reply_refusal(request, HTTP_NOT_FOUND, fault.text);
    *out = (standings_t){board, false, board->game->rules_version, 1, PAGE_SIZE_USUAL};
    if (!read_choices(request, out, &fault))
        return reply_refusal(request, HTTP_BAD_REQUEST, fault.text);
    sql_t *sql = vault_borrow(call->server->vault, SQL_READ, request->arena);
    if (!sql)
        return reply_outage(request);
    int64_t number = out->rules == board->game->rules_version
                         ? board->number + out->autopilot
                         : ranks_old_board(sql, board, out->rules, out->autopilot);
    out->total = ranks_total(sql, number);
    out->entries =
        ranks_page(sql, number, (out->page - 1) * out->size, (int)out->size, request->arena);
    return vault_return(call->server->vault, sql) ? (http_reply_t){0} : reply_outage(request);
}

measure_t standings_measure(const game_t *game) {
    return game->ranking == RANK_QUICKEST ? (measure_t){"seconds", "Time", "s", 2}
                                          : game->measures[0];
}

static json_t *board_json(const board_t *board, int64_t rules, arena_t *arena) {
    const game_t *game = board->game;
    measure_t measure = standings_measure(game);
    const char *fingerprint =
        arena_format(arena, "%016llx", (unsigned long long)board->fingerprint);
    return json_pack(
        "{ss ss ss ss ss sI sI ss? ss ss ss si}", "game", game->name, "level", board->level,
        "title", board->title, "setting", board->setting, "mode", board->mode, "rules",
        (json_int_t)rules, "seed", (json_int_t)board_seed(board, (uint32_t)rules), "fingerprint",
        rules == game->rules_version ? fingerprint : NULL, "measure", measure.key, "unit",
        measure.unit, "best", game->ranking == RANK_HIGHEST ? "highest" : "lowest", "decimals",
        measure.decimals);
}

http_reply_t answer_boards(const api_call_t *call) {
    board_list_t boards = call->server->boards;
    json_t *list = json_array();
    for (const board_t *board = boards.items; board < boards.items + boards.count; board++)
        json_array_append_new(list,
                              board_json(board, board->game->rules_version, call->request->arena));
    return reply_json(
        call->request, HTTP_OK,
        json_pack("{sb so}", "key_needed", call->server->desc.key != NULL, "boards", list));
}

static json_t *entry_json(const rank_entry_t *entry) {
    return json_pack("{sI ss ss sf sf ss so}", "rank", (json_int_t)entry->rank, "id", entry->id,
                     "nickname", entry->nickname, "score", entry->score, "seconds",
                     (double)entry->ticks / TICK_RATE, "picks", entry->picks, "uploaded",
                     json_time(entry->uploaded));
}

http_reply_t answer_leaderboard(const api_call_t *call) {
    standings_t page = {0};
    http_reply_t refusal = standings_read(call, call->parts[0], call->parts[1], &page);
    if (refusal.status || !page.board)
        return refusal;
    json_t *entries = json_array();
    for (int i = 0; i < page.entries.count; i++)
        json_array_append_new(entries, entry_json(&page.entries.items[i]));
    return reply_json(call->request, HTTP_OK,
                      json_pack("{so sb sI sI sI so}", "board",
                                board_json(page.board, page.rules, call->request->arena),
                                "autopilot", (int)page.autopilot, "total", (json_int_t)page.total,
                                "page", (json_int_t)page.page, "per_page", (json_int_t)page.size,
                                "entries", entries));
}

http_reply_t answer_ghost(const api_call_t *call) {
    const http_request_t *request = call->request;
    fault_t fault;
    int64_t checkpoint = 0, autopilot;
    const board_t *board = find_board(call, call->parts[0], call->parts[1], &fault);
    if (!board)
        return reply_refusal(request, HTTP_NOT_FOUND, fault.text);
    if (!read_whole("The checkpoint", call->parts[2], 0, CHECKPOINT_LIMIT - 1, &checkpoint,
                    &fault) ||
        !read_autopilot(request, &autopilot, &fault))
        return reply_refusal(request, HTTP_BAD_REQUEST, fault.text);
    attempt_t attempt;
    sql_t *sql = vault_borrow(call->server->vault, SQL_GLANCE, request->arena);
    bool found = sql && attempts_draw(sql, board->number + autopilot, (int)checkpoint, &attempt);
    if (!sql || !vault_return(call->server->vault, sql))
        return reply_outage(request);
    if (!found)
        return reply_refusal(request, HTTP_NOT_FOUND,
                             "No verified play has passed this checkpoint");
    return reply_json(request, HTTP_OK,
                      json_pack("{ss ss sI sI sI sI sb}", "id", attempt.id, "nickname",
                                attempt.nickname, "size", (json_int_t)attempt.size, "checkpoint",
                                (json_int_t)checkpoint, "from", (json_int_t)attempt.stretch.from,
                                "until", (json_int_t)attempt.stretch.until, "autopilot",
                                (int)autopilot));
}
