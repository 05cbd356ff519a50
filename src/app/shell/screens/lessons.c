// "Learn the sounds": the lessons of all a game's levels. Each is played by a level that has it.
#include "app/shell/screens/screens.h"
#include "scene/hud.h"

#include <stdlib.h>
#include <string.h>

typedef struct {
    const char *title, *advice;
    const shelved_t *level;
    int place, fellows; // Among that level's lessons, and how many those are.
} taught_t;

typedef struct {
    const game_t *game;
    shelved_list_t levels;
    ARRAY_OF(taught_t) list;
    fault_t fault;
    arena_t arena;

    const taught_t *playing; // Or NULL.
    int64_t since;           // 0 while its level loads.
    uint32_t seed;
} lessons_t;

// The level with the most lessons teaches all that it can, so that few levels need loading.
static void add_lesson(lessons_t *lessons, lesson_t lesson, taught_t taught) {
    taught.title = arena_format(&lessons->arena, "%s", lesson.title);
    taught.advice = arena_format(&lessons->arena, "%s", lesson.advice);
    for (int i = 0; i < lessons->list.count; i++) {
        taught_t *known = &lessons->list.items[i];
        if (strcmp(known->title, lesson.title) == 0) {
            *known = taught.fellows > known->fellows ? taught : *known;
            return;
        }
    }
    ARRAY_PUSH(&lessons->list, taught);
}

static void gather(lessons_t *lessons) {
    for (int i = 0; i < lessons->levels.count; i++) {
        const shelved_t *level = &lessons->levels.items[i];
        stage_t *stage = stage_open(level->game, &level->script, &lessons->fault);
        outline_t outline = stage ? level->game->outline(stage->world) : (outline_t){0};
        for (int j = 0; j < outline.lessons.count; j++)
            add_lesson(lessons, outline.lessons.items[j],
                       (taught_t){.level = level, .place = j, .fellows = outline.lessons.count});
        stage_close(stage);
    }
}

static const char *advice_of(const shell_t *shell, const lessons_t *lessons, const taught_t *taught,
                             arena_t *arena) {
    control_names_t names = present_controls(shell, lessons->game);
    char *advice = arena_alloc(arena, SPEECH_LIMIT);
    hud_fill_names(advice, SPEECH_LIMIT, taught->advice, lessons->game, &names);
    return advice;
}

static void compose(shell_t *shell, void *own, sheet_t *sheet) {
    const lessons_t *lessons = own;
    sheet->title = _("Learn the sounds");
    sheet->subtitle =
        lessons->list.count > 0 ? _("Choose one to hear it.") : _("This game has none to learn.");
    for (int i = 0; i < lessons->list.count; i++) {
        const taught_t *taught = &lessons->list.items[i];
        const char *advice = advice_of(shell, lessons, taught, &sheet->arena);
        sheet_add(sheet, (widget_t){WIDGET_BUTTON, _(taught->title), .hint = advice, .item = i});
    }
}

static void act(shell_t *shell, void *own, const widget_t *widget) {
    lessons_t *lessons = own;
    lessons->playing = &lessons->list.items[widget->item];
    lessons->since = 0;
    lessons->seed++;
    announcer_interrupt(&shell->sound.announcer, shell->now);
    sound_hush(&shell->sound);
    backdrop_show(shell, lessons->playing->level);
}

static void advance(shell_t *shell, void *own) {
    lessons_t *lessons = own;
    const loader_t *loader = &shell->loader;
    if (lessons->playing && loader->state == LOAD_FAILED) {
        shell_tell(shell, TONE_WARNING, "%s", loader->fault.text);
        lessons->playing = NULL;
    }
}

// The words come second, so that hearing a sound over and over means no waiting.
static void conclude(shell_t *shell, lessons_t *lessons) {
    arena_t arena = {0};
    const char *advice = advice_of(shell, lessons, lessons->playing, &arena);
    announcer_say(&shell->sound.announcer,
                  arena_format(&arena, "%s. %s", _(lessons->playing->title), advice), 0);
    arena_free(&arena);
    lessons->playing = NULL;
}

static void look(shell_t *shell, void *own, sight_t *sight) {
    lessons_t *lessons = own;
    *sight = present_tour(shell);
    sight->silent = true;
    if (!lessons->playing || shell->loader.state != LOAD_READY)
        return;
    const exhibit_t *exhibit = sight->set->exhibit;
    sound_want(&shell->sound, exhibit->stage);
    if (!lessons->since && !sound_ready(&shell->sound))
        return;
    lessons->since = lessons->since ? lessons->since : shell->now;
    if (!exhibit->view->teach(exhibit->stage->world, lessons->playing->place,
                              (double)(shell->now - lessons->since) / SECOND, lessons->seed,
                              &shell->sound.cues))
        conclude(shell, lessons);
}

static void close_lessons(shell_t *shell, void *own) {
    (void)shell;
    lessons_t *lessons = own;
    free(lessons->list.items);
    arena_free(&lessons->arena);
}

void lessons_open(shell_t *shell, const series_t *series) {
    static const screen_t screen = {.size = sizeof(lessons_t),
                                    .compose = compose,
                                    .act = act,
                                    .back = stack_back,
                                    .advance = advance,
                                    .look = look,
                                    .close = close_lessons};
    lessons_t *lessons = stack_push(shell, &screen);
    *lessons = (lessons_t){series->game, shelf_levels(&shell->shelf, series),
                           .seed = (uint32_t)session_fresh_seed()};
    gather(lessons);
    if (lessons->fault.text[0])
        shell_tell(shell, TONE_WARNING, "%s", lessons->fault.text);
    if (lessons->list.count > 0)
        backdrop_show(shell, lessons->list.items[0].level);
}
