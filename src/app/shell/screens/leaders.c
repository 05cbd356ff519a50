// A level's leaderboard, a page at a time, from which it is played for a rank.
#include "app/shell/screens/screens.h"
#include "games/views.h"

#include <string.h>

enum { LEVEL, PLAY, RACE, PAGE };
enum { ENTRANTS_A_PAGE = 6 };

typedef struct {
    shelved_list_t levels;
    int level, page, pages;
    bool due; // The page that is shown has yet to be asked for.
    job_t job;
    atomic_bool stop;
    // These are the job's while it is busy.
    venue_t venue;
    ladder_t ladder;
    int asked;
    bool came;
    leaders_t leaders;
    fault_t fault;
    arena_t arena;
} board_page_t;

void leaders_add(const shell_t *shell, sheet_t *sheet, int action) {
    if (posting_is_on(shell) && shell->series)
        sheet_add(sheet, (widget_t){WIDGET_BUTTON, _("Leaderboard"),
                                    .hint = _("See the server's best, and play for a rank."),
                                    .action = action});
}

static const char *news_of(const courier_t *courier, arena_t *arena) {
    const parcel_t *parcel = &courier->latest;
    const char *reason = parcel->reason.text;
    switch (parcel->state) {
    case PARCEL_WAITING:
        return courier->trouble.text[0] ? _("The server is not answering. This play will go later.")
                                        : _("Sending this play to the server.");
    case PARCEL_PENDING:
        return _("The server has this play, and is checking it.");
    case PARCEL_JUDGED:
        return parcel->rank ? arena_format(arena, _("Number %lld on the leaderboard."),
                                           (long long)parcel->rank)
                            : arena_format(arena, _("Sent, but not ranked. %s."), reason);
    case PARCEL_REFUSED:
        return arena_format(arena, _("The server refused this play. %s."), reason);
    default:
        return arena_format(arena, _("This play stays on this computer. %s."), reason);
    }
}

void leaders_add_news(const shell_t *shell, sheet_t *sheet) {
    const courier_t *courier = &shell->posting.courier;
    const parcel_t *parcel = &courier->latest;
    if (parcel->token.text[0])
        sheet_add(sheet, (widget_t){WIDGET_NOTE, news_of(courier, &sheet->arena),
                                    .tone = parcel->rank                      ? TONE_GOOD
                                            : parcel->state == PARCEL_REFUSED ? TONE_WARNING
                                                                              : TONE_PLAIN});
}

static order_t order_of(const shell_t *shell, const board_page_t *page) {
    order_t order = shelf_order(&page->levels.items[page->level]);
    order.settings = profile_settings(&shell->profile, order.game);
    order.ranked = true;
    return order;
}

// NULL if the level has none.
static const ladder_t *ladder_of(const shell_t *shell, const board_page_t *page) {
    order_t order = order_of(shell, page);
    return posting_ladder_for(shell, &order);
}

static void fetch(void *context) {
    board_page_t *page = context;
    arena_free(&page->arena);
    remote_t remote = {page->venue.url, "", &page->stop, &page->arena};
    page->came =
        remote_leaders(&remote, &page->ladder, page->asked + 1, ENTRANTS_A_PAGE, &page->leaders);
    page->fault = remote.fault;
}

static void advance(shell_t *shell, void *own) {
    board_page_t *page = own;
    stack_top(shell)->stale |= job_collect(&page->job);
    const ladder_t *ladder = page->due && !page->job.busy ? ladder_of(shell, page) : NULL;
    if (!ladder)
        return;
    page->venue = shell->posting.courier.venue;
    page->ladder = *ladder;
    page->asked = page->page;
    page->due = false;
    page->stop = false;
    job_start(&page->job, fetch, page);
}

static void add_entrant(sheet_t *sheet, const game_t *game, const entrant_t *entrant, int item) {
    merit_t merit = {(uint32_t)lround(fmax(entrant->score, 0) * TICK_RATE), entrant->score};
    bool haunts = view_of(game)->haunt;
    sheet_add(sheet, (widget_t){WIDGET_BUTTON,
                                arena_format(&sheet->arena, "%lld. %s", (long long)entrant->rank,
                                             entrant->nickname),
                                words_for_merit(sheet, game, merit),
                                .hint = haunts ? _("Race their ghost.") : _("Try to beat it."),
                                .action = haunts ? RACE : PLAY, .item = item});
}

static void add_entrants(sheet_t *sheet, const board_page_t *page) {
    const leaders_t *leaders = &page->leaders;
    if (page->due || page->job.busy)
        sheet_add(sheet, (widget_t){WIDGET_NOTE, _("Asking the server…")});
    else if (!page->came)
        sheet_add(sheet, (widget_t){WIDGET_NOTE, page->fault.text, .tone = TONE_WARNING});
    else if (leaders->total == 0)
        sheet_add(sheet, (widget_t){WIDGET_NOTE, _("Nobody has a rank yet.")});
    else
        sheet_add(sheet, (widget_t){WIDGET_NOTE,
                                    arena_format(&sheet->arena, _("%s on the board."),
                                                 words_for_plays(sheet, (int)leaders->total))});
    for (int i = 0; !page->due && !page->job.busy && page->came && i < leaders->entrants.count; i++)
        add_entrant(sheet, page->levels.items->game, &leaders->entrants.items[i], i);
}

static void add_choice(sheet_t *sheet, int action, const char *name, const char *value, int amount,
                       int count) {
    sheet_add(sheet, (widget_t){WIDGET_CHOICE, name, value, .action = action, .amount = amount,
                                .most = count - 1});
}

static void compose(shell_t *shell, void *own, sheet_t *sheet) {
    board_page_t *page = own;
    const shelved_t *level = &page->levels.items[page->level];
    const game_mode_t *mode = profile_mode(&shell->profile, level->game);
    const fault_t *trouble = &shell->posting.courier.trouble;
    sheet->title = _("Leaderboard");
    sheet->subtitle = mode && mode->trial ? _(mode->title) : _(shell->series->title);
    add_choice(sheet, LEVEL, _("Level"), _(level->info.title), page->level, page->levels.count);
    if (!ladder_of(shell, page)) {
        sheet_add(sheet,
                  (widget_t){WIDGET_NOTE, trouble->text[0]
                                              ? trouble->text
                                              : _("The server has no board for this level with "
                                                  "your settings, such as the game's speed.")});
        return;
    }
    sheet_add(sheet,
              (widget_t){WIDGET_BUTTON, _("Play for a rank"),
                         .hint = _("Everyone on the board has the same luck."), .action = PLAY});
    if (!page->due && !page->job.busy && page->came)
        page->pages = (int)((page->leaders.total + ENTRANTS_A_PAGE - 1) / ENTRANTS_A_PAGE);
    if (page->pages > 1)
        add_choice(sheet, PAGE, _("Page"),
                   arena_format(&sheet->arena, _("%d of %d"), page->page + 1, page->pages),
                   page->page, page->pages);
    add_entrants(sheet, page);
}

static void act(shell_t *shell, void *own, const widget_t *widget) {
    board_page_t *page = own;
    if (widget->action == LEVEL || widget->action == PAGE) {
        page->level = widget->action == LEVEL ? widget->amount : page->level;
        page->page = widget->action == PAGE ? widget->amount : 0;
        page->due = true;
        page->stop = true;
        return;
    }
    const shelved_t *level = &page->levels.items[page->level];
    order_t order = order_of(shell, page);
    if (widget->action == RACE)
        order.rival = page->leaders.entrants.items[widget->item];
    if (profile_may_play(&shell->profile, level))
        loading_open_level(shell, &order);
    else
        levels_play(shell, level); // It says why not.
}

static void close_page(shell_t *shell, void *own) {
    (void)shell;
    board_page_t *page = own;
    page->stop = true;
    job_finish(&page->job);
    arena_free(&page->arena);
}

void leaders_open(shell_t *shell, const char *level) {
    static const screen_t screen = {.size = sizeof(board_page_t),
                                    .compose = compose,
                                    .act = act,
                                    .back = stack_back,
                                    .advance = advance,
                                    .close = close_page};
    shelved_list_t levels = shelf_levels(&shell->shelf, shell->series);
    if (levels.count == 0)
        return;
    board_page_t *page = stack_push(shell, &screen);
    page->levels = levels;
    page->due = true;
    for (int i = 0; level && i < levels.count; i++)
        if (strcmp(levels.items[i].script.level_name, level) == 0)
            page->level = i;
}
