// Finds what each sound of an audio game is made from.
#include "core/text.h"
#include "games/maze/linker.h"
#include "games/maze/report.h"

#include <string.h>

// Always from the game's own folder, since annexes are told apart by their names alone.
static bool get_annex(linker_t *linker, annex_kind_t kind, const char *const *name, annex_t *out) {
    return annexes_get(linker->annexes, kind, *name, linker->kit->content.source.name,
                       linker->arena, out, linker->fault) ||
           link_blame(linker, name);
}

bool link_score(linker_t *linker, score_t *score) {
    annex_t annex;
    if (!get_annex(linker, ANNEX_MIDI, &score->file, &annex))
        return false;
    score->midi = annex.source;
    return true;
}

static bool is_known(const linker_t *linker, const char *name, bool in_play) {
    bool known = false;
    for (int i = 0; i < maze_game.control_count; i++)
        known |= strcmp(name, maze_game.controls[i].name) == 0;
    for (int i = 0; in_play && i < linker->names.ids.count - linker->unlocks.ids.count; i++)
        known |= strcmp(name, linker->names.ids.items[i]) == 0;
    return known;
}

bool link_words(linker_t *linker, const char *const *text, bool in_play) {
    if (strlen(*text) > KIT_WORDS_LIMIT)
        return content_fault(linker->file, text, linker->fault,
                             _("this is over %d bytes long; share it among several sounds"),
                             KIT_WORDS_LIMIT);
    for (const char *brace = *text; (brace = strchr(brace, '{')); brace++) {
        const char *name =
            arena_format(linker->arena, "%.*s", (int)strcspn(brace + 1, "}"), brace + 1);
        if (!brace[1 + strlen(name)])
            return content_fault(linker->file, text, linker->fault, _("a { here lacks its }"));
        if (!is_known(linker, name, in_play))
            return content_fault(linker->file, text, linker->fault,
                                 in_play
                                     ? _("{%s} is neither a control nor a counter")
                                     : _("{%s} is not a control, and advice can name nothing else"),
                                 name);
    }
    return true;
}

// Words take as long as the player's voice does. This is for the autopilot, and for their paths.
static bool take_words(linker_t *linker, const char *const *text, take_t *take) {
    *take = (take_t){*text, .seconds = 0.4f + 0.065f * strlen(*text)};
    return link_words(linker, text, true);
}

static bool take_recipe(linker_t *linker, const char *const *id, take_t *take) {
    int place = link_find(linker, &linker->recipes, id);
    if (place < 0)
        return false;
    const sound_recipe_t *recipe = &linker->made.items[place];
    *take = (take_t){
        .recipe = recipe->id, .seconds = recipe_seconds(recipe), .goes_round = recipe->loop > 0};
    return true;
}

// A file is decoded once for each way in which it is used.
static bool take_file(linker_t *linker, const kit_sound_t *sound, const char *const *name,
                      take_t *take) {
    annex_t annex;
    if (!get_annex(linker, ANNEX_SOUND, name, &annex))
        return false;
    const char *id = arena_format(linker->arena, "file %d%d %s", sound->placed, sound->loop, *name);
    *take = (take_t){.recipe = id, .seconds = annex.seconds, .goes_round = sound->loop};
    int *made = names_at(&linker->clips, id);
    if (*made < 0 && annex.source.size > 0)
        ARRAY_PUSH(&linker->made, recipe_of_clip(id, annex.source, sound->placed,
                                                 sound->loop ? annex.seconds : 0));
    *made = 1;
    return true;
}

static bool is_set(vec3_t place) {
    return vec3_dot(place, place) > 0;
}

static bool check_sound(linker_t *linker, const kit_sound_t *sound) {
    const char *wrong = NULL;
    if (!!sound->recipe[0] + !!sound->file[0] + !!sound->text[0] != 1)
        wrong = _("a sound needs just one of \"recipe\", \"file\" and \"text\"");
    else if (sound->text[0] && (sound->loop || sound->layer))
        wrong = _("words cannot loop");
    else if (sound->ending.count > 0 && !is_set(sound->from))
        wrong = _("\"to\" needs a \"from\", other than [0, 0, 0]");
    return !wrong || content_fault(linker->file, sound, linker->fault, "%s", wrong);
}

bool link_sound(linker_t *linker, kit_sound_t *sound) {
    if (!check_sound(linker, sound))
        return false;
    sound->placed = is_set(sound->from);
    const float *end = sound->ending.items;
    sound->to = sound->ending.count > 0 ? (vec3_t){end[0], end[1], end[2]} : sound->from;
    sound->loop |= sound->layer > 0;
    sound->background |= sound->layer > 0;
    sound->takes.count = 1 + sound->variations.count;
    sound->takes.items = ARENA_NEW(linker->arena, take_t, sound->takes.count);
    bool linked = true;
    for (int i = 0; linked && i < sound->takes.count; i++) {
        const char *const *other = i > 0 ? &sound->variations.items[i - 1] : NULL;
        take_t *take = &sound->takes.items[i];
        if (sound->text[0])
            linked = take_words(linker, other ? other : &sound->text, take);
        else if (sound->file[0])
            linked = take_file(linker, sound, other ? other : &sound->file, take);
        else
            linked = take_recipe(linker, other ? other : &sound->recipe, take);
    }
    return linked;
}
