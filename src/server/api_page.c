// The leaderboards as a web page. Its links are relative, so a proxy may serve it under any path.
#include "server/api.h"

#include "study/page.h"

static const char *title_of(page_t *page, const board_t *board) {
    return page_text(page, "%s%s%s", board->title, board->mode[0] ? ": " : "", board->mode);
}

// Names and settings are the server's own, and none has a character that a query must escape.
static const char *link_to(page_t *page, const board_t *board, bool autopilot) {
    return page_text(page, "?game=%s&level=%s%s%s%s", board->game->name, board->level,
                     board->setting[0] ? "&setting=" : "", board->setting,
                     autopilot ? "&autopilot=true" : "");
}

static const char *count_plays(page_t *page, int64_t count) {
    return count == 0   ? "no plays yet"
           : count == 1 ? "1 play"
                        : page_text(page, "%lld plays", (long long)count);
}

static void add_index(page_t *page, sql_t *sql, board_list_t boards) {
    page_paragraph(page, "Every play here has been played again by this server, from its inputs, "
                         "with the same result.");
    for (int i = 0; i < boards.count; i++) {
        const board_t *board = &boards.items[i];
        if (i == 0 || board[-1].game != board->game)
            page_add(page, "<h2>%s</h2>\n<ul>\n", board->game->title);
        page_add(page, "<li><a href=\"%s\">%s</a> (%s)</li>\n", link_to(page, board, false),
                 title_of(page, board), count_plays(page, ranks_total(sql, board->number)));
        if (i == boards.count - 1 || board[1].game != board->game)
            page_add(page, "</ul>\n");
    }
}

// A nickname is isolated, so that one in another direction of writing cannot turn its row about.
static void add_entry(page_t *page, const rank_entry_t *entry, measure_t measure, bool picks) {
    page_add(page, "<tr><th scope=\"row\">%d</th><td><bdi>%s</bdi></td><td>%s</td>",
             (int)entry->rank, entry->nickname,
             page_quantity(page, entry->score, measure.decimals, measure.unit));
    if (picks)
        page_add(page, "<td>%s</td>", entry->picks);
    page_add(page,
             "<td>%s</td><td><a href=\"v1/recordings/%s\" download=\"%s.limb\" "
             "aria-label=\"Download the play at rank %d\">Download</a></td></tr>\n",
             page_date(page, entry->uploaded), entry->id, entry->id, (int)entry->rank);
}

static void add_table(page_t *page, const standings_t *standings) {
    rank_entries_t entries = standings->entries;
    measure_t measure = standings_measure(standings->board->game);
    bool picks = false;
    for (int i = 0; i < entries.count; i++)
        picks |= entries.items[i].picks[0] != '\0';
    const char *caption =
        page_text(page, "Ranks %lld to %lld of %lld", (long long)entries.items[0].rank,
                  (long long)entries.items[entries.count - 1].rank, (long long)standings->total);
    const char *label = measure.label ? measure.label : measure.key;
    page_table_begin(page, caption, "l",
                     picks ? PAGE_HEADINGS("Rank", "Player", label, "Picks", "Sent", "Recording")
                           : PAGE_HEADINGS("Rank", "Player", label, "Sent", "Recording"));
    for (int i = 0; i < entries.count; i++)
        add_entry(page, &entries.items[i], measure, picks);
    page_table_end(page);
}

static void add_page_link(page_t *page, const standings_t *standings, int step, const char *label) {
    page_add(page, "<li><a href=\"%s&amp;rules=%d&amp;per_page=%d&amp;page=%d\">%s</a></li>\n",
             link_to(page, standings->board, standings->autopilot), (int)standings->rules,
             (int)standings->size, (int)standings->page + step, label);
}

static void add_links(page_t *page, const standings_t *standings) {
    page_add(page, "<nav aria-label=\"Other pages\"><ul>\n");
    if (standings->page * standings->size < standings->total)
        add_page_link(page, standings, 1, "Next page");
    if (standings->page > 1)
        add_page_link(page, standings, -1, "Previous page");
    page_add(page, "<li><a href=\"%s\">%s</a></li>\n<li><a href=\"./\">All boards</a></li>\n",
             link_to(page, standings->board, !standings->autopilot),
             standings->autopilot ? "People's plays" : "The autopilot's plays");
    page_add(page, "</ul></nav>\n");
}

static void write_board(page_t *page, const standings_t *standings, arena_t *arena) {
    const board_t *board = standings->board;
    page_begin(page, arena_format(arena, "%s: %s", board->game->title, board->title));
    if (standings->autopilot)
        page_notice(page, "These are the autopilot's plays.");
    page_paragraph(
        page, page_text(page, "%s%sVersion %lld of the rules. A ranked play has the seed %llu.",
                        board->mode, board->mode[0] ? ". " : "", (long long)standings->rules,
                        (unsigned long long)board_seed(board, (uint32_t)standings->rules)));
    if (standings->entries.count > 0)
        add_table(page, standings);
    else
        page_paragraph(page, standings->total ? "The board ends before this page."
                                              : "Nobody is on this board yet.");
    add_links(page, standings);
}

static http_reply_t write_index(page_t *page, const api_call_t *call) {
    sql_t *sql = vault_borrow(call->server->vault, SQL_READ, call->request->arena);
    if (!sql)
        return reply_outage(call->request);
    page_begin(page, "Limber leaderboards");
    add_index(page, sql, call->server->boards);
    if (vault_return(call->server->vault, sql))
        return (http_reply_t){0};
    page_end(page, NULL, &(fault_t){0});
    return reply_outage(call->request);
}

static void write_refusal(page_t *page, http_reply_t refusal) {
    json_t *body = json_loads(refusal.text, 0, NULL);
    page_begin(page, "This board cannot be shown");
    page_add(page, "<p>%s.</p>\n<p><a href=\"./\">All boards</a></p>\n",
             json_string_value(json_object_get(body, "error")));
    json_decref(body);
}

http_reply_t answer_page(const api_call_t *call) {
    const http_request_t *request = call->request;
    const char *game = http_query(request, "game"), *level = http_query(request, "level");
    page_t page;
    standings_t standings = {0};
    http_reply_t reply =
        game && level ? standings_read(call, game, level, &standings) : write_index(&page, call);
    if (reply.status)
        write_refusal(&page, reply);
    else if (standings.board)
        write_board(&page, &standings, request->arena);
    return (http_reply_t){reply.status ? reply.status : HTTP_OK, "text/html; charset=utf-8",
                          page_end_as_text(&page, request->arena), .header = reply.header};
}
