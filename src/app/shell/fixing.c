#include "app/shell/fixing.h"

#include "core/number.h"
#include "core/text.h"
#include "record/grid.h"
#include "record/name.h"

#include <string.h>

// The first are the same for everyone, unless a protocol says otherwise. The rest are about the
// room and the person, and stay as the operator has them.
static const option_t fixable[] = {OPTION_SWAY,
                                   OPTION_HEADSET_SWAY,
                                   OPTION_TURN,
                                   OPTION_VIGNETTE,
                                   OPTION_AIM,
                                   OPTION_FOV,
                                   OPTION_PICTURE,
                                   OPTION_ADVICE,
                                   OPTION_VIBRATION,
                                   OPTION_MOUSE,
                                   OPTION_STICK,
                                   OPTION_INVERTED,

                                   OPTION_VOLUME + GROUP_MASTER,
                                   OPTION_VOLUME + GROUP_EFFECTS,
                                   OPTION_VOLUME + GROUP_AMBIENCE,
                                   OPTION_VOLUME + GROUP_MUSIC,
                                   OPTION_VOLUME + GROUP_SPEECH};

void fixing_reset(int *options) {
    for (int i = 0; fixable[i] != OPTION_MOUSE; i++)
        options[fixable[i]] = option_infos[fixable[i]].usual;
    options[OPTION_RACE_BEST] = options[OPTION_RACE_MEDALS] = options[OPTION_GUIDE] = 0;
    options[OPTION_DEBUG] = 0;
    options[OPTION_SHOULDER_SPAN] = option_infos[OPTION_SHOULDER_SPAN].usual;
    options[OPTION_SHOULDER_DROP] = option_infos[OPTION_SHOULDER_DROP].usual;
}

// "Steps of 30°" may be written steps_of_30.
static const char *gist_of(const char *words, arena_t *arena) {
    return heading_gist(arena_format(arena, "%.*s", (int)strcspn(words, "°"), words), arena);
}

static bool read_word(const option_info_t *info, const char *value, int *out, arena_t *arena,
                      fault_t *fault) {
    static const char *const switches[] = {"off", "on", "false", "true", "no", "yes", NULL};
    const char *names[COUNT_OF(info->choices) + 1] = {"off", "on"};
    int place = info->choices[0] ? -1 : word_find(value, switches) % 2;
    for (int i = 0; i < COUNT_OF(info->choices) && info->choices[i]; i++) {
        names[i] = name_fold(info->choices[i], arena);
        if (strcmp(gist_of(names[i], arena), gist_of(value, arena)) == 0)
            place = i;
    }
    *out = place;
    return place >= 0 || fault_set(fault, _("\"%s\" cannot be %s; it is one of %s"), info->key,
                                   word_quote(value).text, word_list(names).text);
}

static bool read_number(const option_info_t *info, const char *value, int *out, fault_t *fault) {
    double number = number_is_decimal(value) ? number_double(value) : NAN;
    if (!(number >= info->least && number <= info->most) || number != floor(number))
        return fault_set(fault, _("\"%s\" should be a whole number from %d to %d, not %s"),
                         info->key, info->least, info->most, word_quote(value).text);
    *out = (int)number;
    return true;
}

static bool apply(const char *text, int *options, arena_t *arena, fault_t *fault) {
    const char *keys[COUNT_OF(fixable) + 1] = {0}, *equals = strchr(text, '=');
    for (int i = 0; i < COUNT_OF(fixable); i++)
        keys[i] = option_infos[fixable[i]].key;
    const char *key =
        equals ? name_trim(arena_format(arena, "%.*s", (int)(equals - text), text), arena) : NULL;
    const char *value = equals ? name_trim(equals + 1, arena) : NULL;
    if (!key || !value)
        return fault_set(fault, _("an option should read KEY=VALUE"));
    int place = word_find(key, keys);
    if (place < 0)
        return fault_set(fault, _("unknown option %s; %s"), word_quote(key).text,
                         word_advice(key, keys).text);
    option_t option = fixable[place];
    const option_info_t *info = &option_infos[option];
    if (!(info->unit ? read_number(info, value, &options[option], fault)
                     : read_word(info, value, &options[option], arena, fault)))
        return false;
    // A condition must not vanish because the participant wears a headset.
    if (option == OPTION_SWAY)
        options[OPTION_HEADSET_SWAY] = options[option];
    return true;
}

bool fixing_apply(const char *text, int *options, fault_t *fault) {
    arena_t arena = {0};
    bool applied = apply(text, options, &arena, fault);
    arena_free(&arena);
    return applied;
}
