#include "app/tuner/search.h"

#include "app/catalog.h"
#include "core/number.h"
#include "core/text.h"
#include "games/games.h"
#include "scene/view.h"

#include <string.h>

static const game_t *choose_game(const content_t *content, const char *const *name,
                                 fault_t *fault) {
    const char *names[GAME_COUNT + 1] = {0};
    for (int i = 0; i < GAME_COUNT; i++)
        names[i] = games[i]->name;
    int place = content_choose(content, name, names, fault);
    return place < 0 ? NULL : games[place];
}

static settings_t joined(settings_t first, int more, arena_t *arena) {
    settings_t all = {ARENA_NEW(arena, const char *, first.count + more), first.count};
    for (int i = 0; i < first.count; i++)
        all.items[i] = first.items[i];
    return all;
}

bool settings_load(const char *path, const game_t *game, settings_t more, arena_t *arena,
                   settings_t *out, fault_t *fault) {
    content_t content;
    if (!content_load(&settings_schema, path, arena, &content, fault))
        return false;
    const settings_file_t *file = content.root;
    const game_t *own = choose_game(&content, &file->game, fault);
    if (own && game && own != game)
        return content_fault(&content, &file->game, fault, _("these settings are for %s, not %s"),
                             own->name, game->name);
    source_t tuning;
    for (int i = 0; own && i < file->set.count; i++)
        if (!catalog_read_tuning(own, arena, &tuning, fault) ||
            !content_parse(own->tuning_schema, tuning, (settings_t){&file->set.items[i], 1}, arena,
                           &(content_t){0}, fault))
            return content_fault(&content, &file->set.items[i], fault, "%s", fault->text);
    *out = joined(file->set, more.count, arena);
    for (int i = 0; i < more.count; i++)
        out->items[out->count++] = more.items[i];
    return own;
}

settings_t search_settings(const search_t *search, const float *values, arena_t *arena) {
    settings_t all = joined(search->settings, search->parameters.count, arena);
    for (int i = 0; i < search->parameters.count; i++) {
        const parameter_t *parameter = &search->parameters.items[i];
        char number[32];
        number_format(number, sizeof number, parameter->whole ? "%.0f" : "%.5g", values[i]);
        all.items[all.count++] = arena_format(arena, "%s=%s", parameter->key, number);
    }
    return all;
}

static bool open_parameter(const content_t *content, parameter_t *parameter, const stage_t *stage,
                           fault_t *fault) {
    size_t offset = 0;
    const field_t *field =
        content_field(stage->game->tuning_schema, parameter->key, &offset, fault);
    if (!field)
        return content_fault(content, &parameter->key, fault, "%s", fault->text);
    if (field->type != FIELD_FLOAT && field->type != FIELD_INT)
        return content_fault(content, &parameter->key, fault, _("\"%s\" is not a number"),
                             field->key);
    if (parameter->least >= parameter->most)
        return content_fault(content, &parameter->most, fault,
                             _("\"most\" should be above \"least\""));
    if (field_has_range(field) &&
        (parameter->least < (float)field->min || parameter->most > (float)field->max))
        return content_fault(content, &parameter->least, fault, _("\"%s\" can only be from %s"),
                             field->key, field_range(field).text);
    const void *value = (const char *)stage->tuning + offset;
    parameter->whole = field->type == FIELD_INT;
    parameter->first = parameter->whole ? *(const int *)value : *(const float *)value;
    return true;
}

static bool open_target(const content_t *content, target_t *target, const game_t *game,
                        fault_t *fault) {
    const char *names[FIGURE_COUNT + MEASURE_LIMIT + 1] = {
        "seconds", "unfinished", "miss", "rotation", "jerk", "skew", "spin", "lean"};
    for (int i = 0; i < game->measure_count; i++)
        names[FIGURE_COUNT + i] = game->measures[i].key;
    return (target->figure = content_choose(content, &target->measure, names, fault)) >= 0;
}

static int16_t turn_a_tick(float degrees, float seconds) {
    return (int16_t)clampi(maths_round(degrees / 360 * TURN_FULL / (seconds * TICK_RATE)),
                           -INT16_MAX, INT16_MAX);
}

static bool open_press(const content_t *content, press_t *press, const game_t *game,
                       fault_t *fault) {
    const char *names[CONTROL_LIMIT + 1] = {0};
    for (int i = 0; i < game->control_count; i++)
        names[i] = game->controls[i].name;
    press->input.axes[AXIS_YAW] = turn_a_tick(press->turn, press->seconds);
    press->input.axes[AXIS_PITCH] = turn_a_tick(press->rise, press->seconds);
    for (int i = 0; i < press->hold.count; i++) {
        int place = content_choose(content, &press->hold.items[i], names, fault);
        if (place < 0)
            return false;
        const control_t *control = &game->controls[place];
        press->input.buttons |= control->buttons;
        if (!control->buttons)
            press->input.axes[control->axis] = (int16_t)(control->sign * STICK_FULL);
    }
    return true;
}

static bool open_tryout(const content_t *content, tryout_t *tryout, arena_t *arena,
                        fault_t *fault) {
    const search_t *search = content->root;
    const char *name = content->source.name, *slash = strrchr(name, '/');
    const char *beside =
        arena_format(arena, "%.*s%s", slash ? (int)(slash - name) + 1 : 0, name, tryout->level);
    const char *level = !tryout->level[0] ? NULL : file_exists(beside) ? beside : tryout->level;
    if (!catalog_script(search->game, level, arena, &tryout->script, fault))
        return content_fault(content, &tryout->level, fault, "%s", fault->text);
    tryout->script.seed = (uint64_t)tryout->seed;
    tryout->script.settings = search->settings;
    if (vec3_length(tryout->from) > 0 && !search->game->drop)
        return content_fault(content, &tryout->from, fault, _("%s always starts in the same place"),
                             search->game->name);
    for (int i = 0; i < tryout->moves.count; i++)
        if (!open_press(content, &tryout->moves.items[i], search->game, fault))
            return false;
    stage_t *stage = stage_open(search->game, &tryout->script, fault);
    bool sound = stage;
    for (int i = 0; sound && i < search->parameters.count; i++)
        sound = open_parameter(content, &search->parameters.items[i], stage, fault);
    stage_close(stage);
    return sound;
}

bool search_open(const content_t *content, arena_t *arena, fault_t *fault) {
    search_t *search = content->root;
    bool sound = (search->game = choose_game(content, &search->game_name, fault));
    for (int i = 0; sound && i < search->targets.count; i++)
        sound = open_target(content, &search->targets.items[i], search->game, fault);
    for (int i = 0; sound && i < search->plays.count; i++)
        sound = open_tryout(content, &search->plays.items[i], arena, fault);
    return sound;
}
