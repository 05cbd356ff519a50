#include "app/catalog.h"
#include "app/commands/commands.h"
#include "app/result.h"
#include "app/studio.h"
#include "core/text.h"
#include "games/games.h"
#include "study/page.h"

enum { PICTURE_COUNT = 4, ENDLESS_TICKS = 60 * TICK_RATE };

// After a highlight, for the action to be under way.
#define PICTURE_DELAY 0.3

typedef struct {
    call_t *call;
    const char *folder;
    uint64_t seed;
    page_t page;
    json_t *plays;
} demo_t;

// Spread over the play's highlights, or over its time where it has too few.
static double picture_time(const recording_t *recording, const game_t *game, int picture) {
    int count = 0;
    for (int i = 0; i < recording->events.count; i++)
        count += recording->events.items[i].kind == game->highlight;
    double share = (picture + 0.5) / PICTURE_COUNT;
    int skip = (int)(count * share);
    for (int i = 0; count >= PICTURE_COUNT && i < recording->events.count; i++)
        if (recording->events.items[i].kind == game->highlight && skip-- == 0)
            return (double)recording->events.items[i].tick / TICK_RATE + PICTURE_DELAY;
    return share * recording->end.ticks / TICK_RATE;
}

static bool add_pictures(demo_t *demo, const stage_t *stage, const char *name,
                         const char *recording, json_t *paths) {
    arena_t *arena = &demo->call->arena;
    studio_t studio = {recording_open(recording, &demo->call->fault), stage, 1280, 720};
    if (!studio.recording)
        return false;
    bool taken = true;
    page_add(&demo->page, "<div class=\"pictures\">\n");
    for (int i = 0; taken && i < PICTURE_COUNT; i++) {
        double seconds = picture_time(studio.recording, stage->game, i);
        const char *file = arena_format(arena, "%s-%d.png", name, i + 1);
        const char *path = arena_format(arena, "%s/%s", demo->folder, file);
        taken = studio_shot(&studio, seconds, path, &demo->call->fault);
        page_add(&demo->page, "<img src=\"./%s\" width=\"1280\" height=\"720\" alt=\"%s\">\n", file,
                 arena_format(arena, _("%s, %.0f seconds in"), _(stage->info->title), seconds));
        json_array_append_new(paths, json_string(path));
    }
    page_add(&demo->page, "</div>\n");
    studio_close(&studio);
    recording_close(studio.recording);
    return taken;
}

static void add_figure(demo_t *demo, const char *label, double value, int decimals,
                       const char *unit) {
    page_fact(&demo->page, label, page_quantity(&demo->page, value, decimals, unit));
}

static void add_result(demo_t *demo, const result_t *result, const char *file) {
    page_facts_begin(&demo->page);
    outcome_t outcome = result->end.outcome;
    add_figure(demo,
               outcome == OUTCOME_FINISHED ? _("Finished in")
               : outcome == OUTCOME_FAILED ? _("Lost after")
                                           : _("Stopped after"),
               result_seconds(result), 1, "s");
    for (int i = 0; i < result->game->measure_count; i++) {
        const measure_t *measure = &result->game->measures[i];
        if (measure->label && isfinite(result->measures[i]))
            add_figure(demo, _(measure->label), result->measures[i], measure->decimals,
                       measure->unit);
    }
    page_facts_end(&demo->page);
    page_add(&demo->page, "<p>%s <code>limber replay <a href=\"./%s\">%s</a></code></p>\n",
             _("To watch it:"), file, file);
}

// A recording never replaces a file, so the last demo's goes first. A person's play stays.
static void remove_earlier(const char *path) {
    recording_t *earlier = recording_open(path, &(fault_t){0});
    if (!earlier)
        return;
    if (earlier->header.autopilot)
        remove(path);
    recording_close(earlier);
}

static bool show_stage(demo_t *demo, const stage_t *stage) {
    call_t *call = demo->call;
    const char *name =
        arena_format(&call->arena, "%s-%s", stage->game->name, stage->script.level_name);
    const char *file = arena_format(&call->arena, "%s.limb", name);
    const char *path = arena_format(&call->arena, "%s/%s", demo->folder, file);
    remove_earlier(path);
    session_desc_t desc = {.stage = stage, .seed = demo->seed, .autopilot = true, .record = path};
    if (stage->game->outline(stage->world).endless)
        desc.tick_limit = ENDLESS_TICKS;
    session_t *session = play_headless(&desc);
    json_t *play = result_json(&session->result), *pictures = json_array();
    json_object_set_new(play, "pictures", pictures);
    json_array_append_new(demo->plays, play);
    page_add(&demo->page, "<h2>%s: %s</h2>\n<p>%s</p>\n", _(game_series(stage->game, stage->info)),
             _(stage->info->title), _(stage->info->summary));
    bool shown = session->troubled ? fault_set(&call->fault, "%s", session->trouble.text)
                                   : add_pictures(demo, session->desc.stage, name, path, pictures);
    add_result(demo, &session->result, file);
    if (!call->json)
        result_print(&session->result);
    session_free(session);
    return shown;
}

static bool show_game(demo_t *demo, const game_t *game) {
    call_t *call = demo->call;
    catalog_levels_t levels;
    bool shown = catalog_levels(game, &call->arena, &levels, &call->fault);
    for (int i = 0; shown && i < levels.count; i++) {
        stage_t *stage = catalog_stage(game, levels.items[i].name, (settings_t){0}, &call->fault);
        shown = stage && show_stage(demo, stage);
        stage_close(stage);
    }
    return shown;
}

static status_t run(call_t *call) {
    const char *out = call_text(call, "out");
    demo_t demo = {call, out ? out : arena_format(&call->arena, "%s/demo", call_data(call)),
                   .seed = 1};
    if (!call_seed(call, &demo.seed))
        return STATUS_MISUSED;
    if (!folder_make(demo.folder, &call->fault))
        return STATUS_FAILED;
    const char *index = arena_format(&call->arena, "%s/index.html", demo.folder);
    demo.plays = json_array();
    call->answer = json_pack("{s:o?, s:o}", "page", json_string(index), "plays", demo.plays);
    page_begin(&demo.page, "Limber");
    page_add(&demo.page, "<p>%s</p>\n",
             _("The autopilot played these levels. The pictures come from its recordings."));
    bool shown = true;
    for (const game_t *const *game = games; shown && *game; game++)
        shown = show_game(&demo, *game);
    if (!page_end(&demo.page, shown ? index : NULL, &call->fault))
        return STATUS_FAILED;
    if (!call->json)
        printf(_("Pictures and results: %s\n"), index);
    return STATUS_OK;
}

const command_t demo_command = {
    .name = "demo",
    .operands = "",
    .summary = N_("Has the autopilot play, and makes a page of pictures and results."),
    .flags =
        {
            {"out", "DIR", N_("where to put it (default: demo, in the data folder)")},
            {"seed", "N", N_("varies the plays (default: 1)")},
        },
    .run = run,
};
