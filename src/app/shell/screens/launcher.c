// The first screen: the games. Behind it is the next level of the one in focus.
#include "app/shell/proctor.h"
#include "app/shell/screens/screens.h"
#include "xr/runtime.h"

enum {
    GAME,
    PLAYERS,
    HISTORY,
    PHONES,
    WEBCAM,
    CLASS,
    STUDIES,
    EDITOR,
    HEADSET,
    OPTIONS,
    QUIT,
    NEXT,
    ABSENT,
    CALL,
    MOVE
};
// More would push Options and Quit out of view.
enum { GAMES_IN_A_COLUMN = 6, GAMES_UNDER_A_SUBTITLE = 8 };

typedef struct {
    int series; // The one that had the focus last.
    backdrop_t backdrop;
} launcher_t;

static const char *manner_of(const game_t *game) {
    if (game->by_ear)
        return _("Plays by ear");
    return game->senses & (SENSE_SKELETON | SENSE_HELD) ? _("Move your body") : _("Plays by sight");
}

static int count_games(const shell_t *shell) {
    int count = 0;
    for (int i = 0; i < shell->shelf.series.count; i++)
        count += classroom_offers(shell, &shell->shelf.series.items[i]);
    return count;
}

static void add_games(const shell_t *shell, sheet_t *sheet, int focus) {
    int count = count_games(shell);
    for (int i = 0; i < shell->shelf.series.count; i++) {
        const series_t *series = &shell->shelf.series.items[i];
        if (!classroom_offers(shell, series))
            continue;
        if (i == focus)
            sheet_focus_next(sheet);
        sheet_add(sheet,
                  (widget_t){WIDGET_BUTTON, _(series->title), manner_of(series->game),
                             .hint = _(series->summary),
                             .tone = series->game->by_ear ? TONE_GOOD : TONE_PLAIN, .action = GAME,
                             .item = i, .across = count > GAMES_IN_A_COLUMN ? 2 : 1});
    }
}

static void add_key(sheet_t *sheet, int action, int across, const char *name, const char *hint) {
    sheet_add(sheet,
              (widget_t){WIDGET_BUTTON, name, .hint = hint, .action = action, .across = across});
}

static void add_usual(shell_t *shell, sheet_t *sheet) {
    const char *player = shell->profile.player.name;
    sheet_add(sheet, (widget_t){WIDGET_HEADING,
                                player ? arena_format(&sheet->arena, _("Playing as %s"), player)
                                       : _("You")});
    bool library = words_check_library(shell, sheet);
    if (library) {
        add_key(sheet, PLAYERS, 4, _("Players"), _("Each has their own bests, plays and options."));
        add_key(sheet, HISTORY, 4, _("Past plays"), _("Watch any of your plays again."));
    }
    add_key(sheet, PHONES, library ? 4 : 2, _("Phones"),
            _("Play with a phone in your hand, or with your body in front of a camera."));
    add_key(sheet, WEBCAM, library ? 4 : 2, _("Webcam"),
            _("Play in front of this computer's camera. It needs no network."));
    bool headset = !shell->wearer.headset && runtime_is_present();
    int across = 3 + library + headset + !shell->wearer.headset;
    if (headset)
        add_key(sheet, HEADSET, across, _("Headset"),
                _("Play in the headset. This window goes on showing what you see."));
    add_key(sheet, OPTIONS, across, _("Options"), _("Speech, sound and the picture."));
    if (library)
        add_key(sheet, CLASS, across, _("Class"), _("For a teacher: children take turns."));
    add_key(sheet, STUDIES, across, _("Study"), _("For a researcher: run a protocol."));
    if (!shell->wearer.headset)
        add_key(sheet, EDITOR, across, _("Editor"), _("Make a level of your own, or change one."));
    add_key(sheet, QUIT, across, _("Quit"), NULL);
}

static void add_class(shell_t *shell, sheet_t *sheet) {
    rota_t rota = classroom_rota(shell, &sheet->arena);
    const char *heading = rota.place ? arena_format(&sheet->arena, _("Turn %d of %d. Next is %s"),
                                                    rota.place, rota.count, rota.next)
                                     : _("Class");
    sheet_add(sheet, (widget_t){WIDGET_HEADING, heading});
    add_key(sheet, NEXT, 3, _("Next child"), _("Page Down does this on any screen."));
    add_key(sheet, ABSENT, 3, _("Absent"), _("Skip this child for the rest of the day."));
    add_key(sheet, CALL, 3, _("Call a child"), _("Give the turn to any child."));
    add_key(sheet, MOVE, 3, _("Move a play"), _("If a child played under another's name."));
    add_key(sheet, OPTIONS, 3, _("Options"), _("This child's speech, sound and picture."));
    add_key(sheet, CLASS, 3, _("Class"), _("Change the names, games or time, or end the class."));
}

static void compose(shell_t *shell, void *own, sheet_t *sheet) {
    sheet->title = shell->classing ? shell->profile.player.name : "Limber";
    if (count_games(shell) <= GAMES_UNDER_A_SUBTITLE)
        sheet->subtitle =
            shell->classing ? _("It is your turn.") : _("Games for your body and your ears.");
    add_games(shell, sheet, ((const launcher_t *)own)->series);
    (shell->classing ? add_class : add_usual)(shell, sheet);
}

static void act(shell_t *shell, void *own, const widget_t *widget) {
    (void)own;
    static void (*const opens[])(shell_t *) = {
        [PLAYERS] = players_open,       [STUDIES] = studies_open,  [HISTORY] = history_open,
        [CLASS] = class_open,           [HEADSET] = fitting_offer, [OPTIONS] = options_open,
        [QUIT] = stack_clear,           [NEXT] = classroom_next,   [ABSENT] = classroom_skip,
        [CALL] = players_call,          [PHONES] = pairing_open,   [MOVE] = history_open_to_move,
        [WEBCAM] = pairing_open_camera, [EDITOR] = making_open};
    if (widget->action == GAME)
        series_open(shell, &shell->shelf.series.items[widget->item]);
    else
        opens[widget->action](shell);
}

static void advance(shell_t *shell, void *own) {
    launcher_t *launcher = own;
    shell->series = NULL;
    const widget_t *widget = stack_focused(shell);
    if (widget && widget->action == GAME)
        launcher->series = widget->item;
    if (backdrop_follow(shell, &launcher->backdrop,
                        widget && widget->action == GAME ? widget->item : -1))
        backdrop_show(shell, levels_next(shell, &shell->shelf.series.items[launcher->series]));
}

// That of the player's latest play, or else the first.
static const series_t *usual_series(shell_t *shell) {
    const profile_t *profile = &shell->profile;
    arena_t arena = {0};
    play_list_t plays = {0};
    if (profile->player.id)
        library_plays(profile->library, profile->player.id, 0, 1, &arena, &plays, &(fault_t){0});
    const game_t *game = plays.count ? game_find(plays.items[0].game) : NULL;
    const shelved_t *level = game ? shelf_find(&shell->shelf, game, plays.items[0].level) : NULL;
    arena_free(&arena);
    const series_t *latest = level ? shelf_series(&shell->shelf, game, &level->info) : NULL;
    if (latest && classroom_offers(shell, latest))
        return latest;
    for (int i = 0; i < shell->shelf.series.count; i++)
        if (classroom_offers(shell, &shell->shelf.series.items[i]))
            return &shell->shelf.series.items[i];
    return shell->shelf.series.items;
}

static void open_at(shell_t *shell, const series_t *series) {
    static const screen_t screen = {
        .size = sizeof(launcher_t), .compose = compose, .act = act, .advance = advance};
    stack_clear(shell);
    shell->reloading.away = true;
    shell->game = NULL;
    int place = (int)(series - shell->shelf.series.items);
    *(launcher_t *)stack_push(shell, &screen) = (launcher_t){place, .backdrop.item = place};
}

// For a study's participant, every way to the launcher leads back to their present step, and
// for an author to the editor.
void launcher_open(shell_t *shell) {
    if (shell->proctor || shell->editor) {
        (shell->proctor ? proctor_show : editor_show)(shell);
        return;
    }
    const series_t *series = usual_series(shell);
    open_at(shell, series);
    backdrop_show(shell, levels_next(shell, series));
}

void launcher_return(shell_t *shell, const series_t *series) {
    if (shell->proctor || shell->editor || !series || !classroom_offers(shell, series)) {
        launcher_open(shell);
        return;
    }
    open_at(shell, series);
    series_open(shell, series);
}
