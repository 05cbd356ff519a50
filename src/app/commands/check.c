#include "app/catalog.h"
#include "app/commands/commands.h"
#include "app/graph.h"
#include "app/lab.h"
#include "app/result.h"
#include "app/tuner/search.h"
#include "core/reference.h"
#include "core/text.h"
#include "games/games.h"
#include "scene/import.h"
#include "scene/models.h"
#include "sim/land.h"
#include "sim/recipe.h"
#include "sim/story.h"

#include <stdlib.h>
#include <string.h>

// One kind of file: a game's level or tuning, or one that all games share.
typedef struct {
    const schema_t *schema;
    const game_t *game;
    bool (*check)(const content_t *content, fault_t *fault); // For what its schema cannot see.
} kind_t;

enum { KIND_LIMIT = 3 * GAME_COUNT + 10 };

// The check of one file.
typedef struct {
    call_t *call;
    uint64_t seed;
    json_t *answer;
    fault_t fault;
    arena_t arena;
} exam_t;

static int add_kind(kind_t *kinds, int count, kind_t kind) {
    for (int i = 0; i < count; i++)
        if (kinds[i].schema == kind.schema)
            return count;
    kinds[count] = kind;
    return count + (kind.schema != NULL);
}

// Its models are read too, as any game would read them.
static bool check_land(const content_t *content, fault_t *fault) {
    arena_t arena = {0};
    annexes_t annexes = {
        .content = catalog_path("", &arena), .game = "", .import_figure = import_figure};
    bool sound = land_check(content, fault) && land_fetch(content, &annexes, &arena, fault);
    arena_free(&arena);
    return sound;
}

static bool check_study(const content_t *content, fault_t *fault) {
    return lab_check(content->source.name, fault);
}

// What only a headset would refuse is a remark, since most sets are never played in one.
static bool check_stressors(const content_t *content, fault_t *fault) {
    stress_kit_t *kit = stress_kit_embedded(content, content->root, fault);
    bool sound = kit != NULL;
    if (sound && kit->unfit_for_headset.text[0])
        fprintf(stderr, "%s\n", kit->unfit_for_headset.text);
    stress_kit_close(kit);
    return sound;
}

static bool check_search(const content_t *content, fault_t *fault) {
    arena_t arena = {0};
    bool sound = search_open(content, &arena, fault);
    arena_free(&arena);
    return sound;
}

static bool check_settings(const content_t *content, fault_t *fault) {
    arena_t arena = {0};
    settings_t settings = {0};
    bool sound = settings_load(content->source.name, NULL, settings, &arena, &settings, fault);
    arena_free(&arena);
    return sound;
}

static int list_kinds(kind_t kinds[KIND_LIMIT]) {
    // It comes first, or a game would add it as its kind of annex, with no check.
    int count = add_kind(kinds, 0, (kind_t){&land_schema, .check = check_land});
    for (int i = 0; i < GAME_COUNT; i++) {
        count = add_kind(kinds, count, (kind_t){games[i]->level_schema, games[i]});
        count = add_kind(kinds, count, (kind_t){games[i]->tuning_schema, games[i]});
        count = add_kind(kinds, count, (kind_t){games[i]->annex_schema});
    }
    count = add_kind(kinds, count, (kind_t){&story_schema});
    count = add_kind(kinds, count, (kind_t){&stress_plan_schema, .check = check_stressors});
    count = add_kind(kinds, count, (kind_t){&study_schema, .check = check_study});
    count = add_kind(kinds, count, (kind_t){&search_schema, .check = check_search});
    count = add_kind(kinds, count, (kind_t){&settings_schema, .check = check_settings});
    count = add_kind(kinds, count, (kind_t){&models_schema, .check = models_check});
    return add_kind(kinds, count, (kind_t){&sounds_schema, .check = sounds_check});
}

// A snapshot's first pose is the player's.
static void explain_stop(exam_t *exam, session_t *session, const char *file) {
    const stage_t *stage = session->desc.stage;
    course_t course = stage->game->outline(stage->world).course;
    int reached = session->checkpoint.subject;
    fault_set(&exam->fault, _("%s: the autopilot did not finish %s"), file,
              stage->script.level_name);
    if (reached >= course.count && stage->shape.poses == 0)
        return;
    vec3_t at =
        reached < course.count ? course.items[reached].at : session_look(session)->poses->position;
    json_object_set_new(exam->answer, "stuck", json_pack("[f, f, f]", at.x, at.y, at.z));
    if (reached < course.count)
        fault_set(&exam->fault,
                  _("%s; it found no way on from checkpoint %d of %d, at [%g, %g, %g]"),
                  exam->fault.text, reached, course.count - 1, at.x, at.y, at.z);
    else
        fault_set(&exam->fault, _("%s; it stopped at [%.0f, %.0f, %.0f]"), exam->fault.text, at.x,
                  at.y, at.z);
}

static bool can_be_finished(exam_t *exam, const stage_t *stage, const char *file) {
    session_desc_t desc = {.stage = stage, .seed = exam->seed, .autopilot = true};
    session_t *session = play_headless(&desc);
    bool finished = session->result.end.outcome == OUTCOME_FINISHED ||
                    stage->game->outline(stage->world).endless;
    json_object_set_new(exam->answer, "play", result_json(&session->result));
    if (!finished)
        explain_stop(exam, session, file);
    session_free(session);
    return finished;
}

static void add_graph(exam_t *exam, const stage_t *stage) {
    char *text;
    size_t size;
    FILE *out = open_memstream(&text, &size);
    graph_write(stage, out);
    fclose(out);
    json_object_set_new(exam->answer, "graph", json_string(text));
    free(text);
}

// A level is tried with the shipped tuning, and a tuning with the first shipped level.
static bool check_stage(exam_t *exam, const kind_t *kind, source_t source) {
    bool level = kind->schema == kind->game->level_schema;
    script_t script;
    if (!catalog_script(kind->game, level ? source.name : NULL, &exam->arena, &script,
                        &exam->fault))
        return false;
    *(level ? &script.level : &script.tuning) = source;
    script.level_name = level ? catalog_level_name(source.name, &exam->arena) : script.level_name;
    stage_t *stage = stage_open(kind->game, &script, &exam->fault);
    if (stage && level && call_text(exam->call, "graph"))
        add_graph(exam, stage);
    bool sound = stage && catalog_check_names(stage, &exam->fault) &&
                 (!kind->game->audit || kind->game->audit(stage->world, &exam->fault)) &&
                 (!call_text(exam->call, "play") || can_be_finished(exam, stage, source.name));
    stage_close(stage);
    return sound;
}

static bool check_file(exam_t *exam, const char *path) {
    kind_t kinds[KIND_LIMIT];
    const char *names[KIND_LIMIT + 1] = {0};
    int count = list_kinds(kinds);
    for (int i = 0; i < count; i++)
        names[i] = kinds[i].schema->name;
    source_t source;
    if (!file_read(path, CONTENT_SIZE_LIMIT, &exam->arena, &source, &exam->fault))
        return false;
    int place = content_kind(source, names, &exam->fault);
    if (place < 0)
        return false;
    const kind_t *kind = &kinds[place];
    json_object_set_new(exam->answer, "kind", json_string(names[place]));
    if (kind->game)
        return check_stage(exam, kind, source);
    content_t content;
    annexes_t annexes = {.content = catalog_path("", &exam->arena), .game = ""};
    return annexes_parse(&annexes, source, kind->schema, &exam->arena, &content, &exam->fault) &&
           (!kind->check || kind->check(&content, &exam->fault));
}

static void print_pass(const exam_t *exam, const char *path) {
    const json_t *graph = json_object_get(exam->answer, "graph");
    const json_t *play = json_object_get(exam->answer, "play");
    if (graph)
        fputs(json_string_value(graph), stdout);
    else if (play)
        printf(strcmp(json_string_value(json_object_get(play, "outcome")), "finished") == 0
                   ? _("%s: ok; the autopilot finished in %.1f s\n")
                   : _("%s: ok; it has no finish, and the autopilot lasted %.1f s\n"),
               path, json_real_value(json_object_get(play, "seconds")));
    else if (!call_text(exam->call, "graph"))
        printf(_("%s: ok\n"), path);
}

static bool examine(call_t *call, uint64_t seed, const char *path) {
    exam_t exam = {call, seed, json_pack("{s:o}", "file", json_text(path))};
    bool ok = check_file(&exam, path);
    json_object_set_new(exam.answer, "ok", json_boolean(ok));
    if (!ok) {
        json_object_set_new(exam.answer, "error", json_text(exam.fault.text));
        fprintf(stderr, "%s\n", exam.fault.text);
    } else if (!call->json) {
        print_pass(&exam, path);
    }
    json_array_append_new(call->answer, exam.answer);
    arena_free(&exam.arena);
    return ok;
}

static status_t print_reference(call_t *call) {
    if (call->json || call->operands.count > 0)
        return call_misused(call, _("--reference goes alone"));
    kind_t kinds[KIND_LIMIT];
    int count = list_kinds(kinds);
    puts("# Content reference\n\n"
         "Every key of every kind of file, as `limber check --reference` prints it.\n");
    for (int i = 0; i < count; i++)
        schema_describe(kinds[i].schema, stdout);
    return STATUS_OK;
}

static status_t run(call_t *call) {
    uint64_t seed = 1;
    if (call_text(call, "reference"))
        return print_reference(call);
    if (call->operands.count == 0)
        return call_misused(call, _("%s is missing"), "FILE");
    if (!call_seed(call, &seed))
        return STATUS_MISUSED;
    call->answer = json_array();
    bool ok = true;
    for (int i = 0; i < call->operands.count; i++)
        ok &= examine(call, seed, call->operands.items[i]);
    return ok ? STATUS_OK : STATUS_FAILED;
}

const command_t check_command = {
    .name = "check",
    .operands = "FILE...",
    .summary = N_("Finds the faults in levels and other content."),
    .most_operands = ANY_NUMBER,
    .flags =
        {
            {"play", NULL, N_("also have the autopilot finish each level")},
            {"seed", "N", N_("for --play (default: 1)")},
            {"graph", NULL, N_("print each level's checkpoints, triggers and states for Graphviz")},
            {"reference", NULL, N_("print every key of every kind of file instead")},
        },
    .run = run,
};
