#include "app/commands/commands.h"
#include "app/tuner/breed.h"
#include "core/text.h"
#include "editor/document.h"
#include "record/json.h"

#include <stdio.h>
#include <string.h>

static json_t *figure_json(double figure) {
    return isfinite(figure) ? json_real(figure) : json_null();
}

static json_t *candidate_json(const search_t *search, const candidate_t *candidate) {
    json_t *values = json_object(), *results = json_object();
    for (int i = 0; i < search->parameters.count; i++)
        json_object_set_new(values, search->parameters.items[i].key,
                            json_real(candidate->values[i]));
    for (int i = 0; i < search->targets.count; i++)
        json_object_set_new(results, search->targets.items[i].measure,
                            figure_json(candidate->results[i]));
    return json_pack("{s:o, s:o, s:o}", "parameters", values, "measures", results, "cost",
                     figure_json(candidate->cost));
}

static void print_outcome(const search_t *search, const bred_t *bred, const char *path) {
    printf("%-28s %12s %12s\n", "", _("Before"), _("After"));
    for (int i = 0; i < search->parameters.count; i++)
        printf("%-28s %12.5g %12.5g\n", search->parameters.items[i].key, bred->before.values[i],
               bred->after.values[i]);
    for (int i = 0; i < search->targets.count; i++)
        printf("%-28s %12.5g %12.5g\n", search->targets.items[i].measure, bred->before.results[i],
               bred->after.results[i]);
    printf("%-28s %12.5g %12.5g\n", _("Cost"), bred->before.cost, bred->after.cost);
    printf(_("Wrote %s. To play with it: limber play %s --settings %s\n"), path, search->game->name,
           path);
}

static bool write_settings(call_t *call, const search_t *search, const candidate_t *best,
                           const char *path) {
    arena_t *arena = &call->arena;
    settings_t settings = search_settings(search, best->values, arena);
    const char *text = arena_format(arena, "kind: settings\ngame: %s\nset:\n", search->game->name);
    for (int i = 0; i < settings.count; i++)
        text = arena_format(arena, "%s  - %s\n", text, document_quote(settings.items[i], arena));
    return file_write(path, text, strlen(text), &call->fault);
}

// Only earlier settings are ever written over.
static const char *choose_path(call_t *call, const char *search) {
    const char *given = call_text(call, "out"), *slash = strrchr(search, '/'),
               *dot = strrchr(slash ? slash : search, '.');
    const char *path = given
                           ? given
                           : arena_format(&call->arena, "%.*s-settings.yaml",
                                          dot ? (int)(dot - search) : (int)strlen(search), search);
    if (!file_exists(path) ||
        content_load(&settings_schema, path, &call->arena, &(content_t){0}, &call->fault))
        return path;
    fault_set(&call->fault, _("%s: this is not a settings file, and has been left as it is"), path);
    return NULL;
}

static status_t explain_failure(call_t *call, const search_t *search, const candidate_t *best) {
    int i = 0;
    while (i + 1 < search->targets.count && !isnan(best->results[i]))
        i++;
    fault_set(&call->fault, _("no play gave a value of \"%s\", so nothing could be scored"),
              search->targets.items[i].measure);
    return STATUS_FAILED;
}

static status_t run(call_t *call) {
    content_t content;
    const char *path = choose_path(call, call->operands.items[0]);
    if (!path ||
        !content_load(&search_schema, call->operands.items[0], &call->arena, &content,
                      &call->fault) ||
        !search_open(&content, &call->arena, &call->fault))
        return STATUS_FAILED;
    search_t *search = content.root;
    double seed = search->seed;
    if (!call_number(call, "seed", 0, 1e9, &seed))
        return STATUS_MISUSED;
    search->seed = (int)seed;
    bred_t bred = breed(search);
    if (isinf(bred.after.cost))
        return explain_failure(call, search, &bred.after);
    if (!write_settings(call, search, &bred.after, path))
        return STATUS_FAILED;
    call->answer = json_pack("{s:o, s:o, s:o}", "file", json_text(path), "before",
                             candidate_json(search, &bred.before), "after",
                             candidate_json(search, &bred.after));
    if (!call->json)
        print_outcome(search, &bred, path);
    return STATUS_OK;
}

const command_t tune_command = {
    .name = "tune",
    .operands = "FILE",
    .summary = N_("Searches for the numbers with which a game best meets its targets."),
    .least_operands = 1,
    .most_operands = 1,
    .flags = {{"out", "FILE", N_("the settings file to write; by default it is beside the search")},
              {"seed", "N", N_("in place of the search's own")}},
    .run = run,
};
