#include "app/shell/profile.h"

#include "audio/talk.h"
#include "core/text.h"
#include "games/games.h"
#include "games/views.h"
#include "input/gamepad.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define VOLUME "%", 100, 0, 100, 5
#define SWAYS .most = SWAY_COUNT - 1, .choices = {N_("Level"), N_("Turns"), N_("Turns and tilts")}

enum { SPEED_LEAST = 50, SPEED_MOST = 150, SPEED_STEP = 10 };

const option_info_t option_infos[OPTION_COUNT] = {
    [OPTION_SHOULDER_SPAN] = {"headset.shoulder_span", .unit = "cm", 45, 16, 70},
    [OPTION_SHOULDER_DROP] = {"headset.shoulder_drop", .unit = "cm", 22, 5, 40},
    [OPTION_STANDING] = {"headset.standing", N_("I am"),
                         N_("Standing, a recentre keeps your height above the floor."), .most = 1,
                         .choices = {N_("Seated"), N_("Standing")}},
    [OPTION_AIM] = {"headset.aim", N_("Aim"),
                    N_("With a gamepad or no controllers, it is always by gaze."),
                    .most = AIM_BY_GAZE, .choices = {N_("By hand"), N_("By gaze")}},
    [OPTION_HEADSET_SWAY] =
        {"headset.swing_camera", N_("Swing camera"),
         N_("Level is the most comfortable. The others make some people feel sick."), SWAYS},
    [OPTION_TURN] = {"headset.turning", N_("Turning"),
                     N_("Steps are more comfortable than a smooth turn."), .most = TURN_SMOOTH,
                     .choices = {N_("Steps of 30°"), N_("Steps of 45°"), N_("Smooth")}},
    [OPTION_VIGNETTE] = {"headset.vignette", N_("Vignette"),
                         N_("Darkens the edges while you move or turn, for comfort."), .usual = 1,
                         .most = 1},
    [OPTION_DWELL] = {"headset.dwell", N_("Gaze picks"),
                      N_("Looking steadily at something chooses it."), .most = DWELL_NEVER,
                      .choices = {N_("Without hands"), N_("Always"), N_("Never")}},
    [OPTION_EARS] = {"ears", .most = EARS_SWAPPED},
    [OPTION_SPEED] =
        {"game_speed", N_("Game speed"),
         N_("From the next play on. Your progress stays, and each speed has its own bests."), "%",
         100, SPEED_LEAST, SPEED_MOST, SPEED_STEP},
    [OPTION_PICTURE] = {"picture", N_("Picture"),
                        N_("It only shows what you hear. Switch it off to play by ear alone."),
                        .usual = 1, .most = 1},
    [OPTION_ADVICE] = {"call_moves", N_("Call the moves"),
                       N_("A voice says what to press, if the sounds are hard to tell apart."),
                       .most = 1},
    [OPTION_MODE] = {"mode", .most = UINT8_MAX},
    [OPTION_DIFFICULTY] = {"opponents", N_("Opponents"),
                           N_("How hard they are to beat. Each strength has its own bests."),
                           .usual = 1, .most = DIFFICULTY_COUNT - 1,
                           .choices = {N_("Gentle"), N_("Keen"), N_("Fierce")}},
    [OPTION_ONE_TO_ONE] = {"gun.one_to_one", N_("Turn one to one"),
                           N_("The rifle turns just as far as the gun does, also with the scope."),
                           .most = 1},
    [OPTION_TURN_COUNTS] = {"gun.turn_counts", N_("Counts in a turn"),
                            N_("Raise it if the rifle turns further than the gun."), "", 3600, 360,
                            360000, 1},
    [OPTION_SPEECH] =
        {"speech", N_("Spoken menus"),
         N_("Automatic is on while a screen reader runs. F2 turns it on or off at any time."),
         .most = SPEECH_OFF, .choices = {N_("Automatic"), N_("On"), N_("Off")}},
    [OPTION_OWN_PACE] = {"speech.own_rate", N_("Voice's own rate"),
                         N_("Speaks as fast as your computer's voice is set to."), .usual = 1,
                         .most = 1},
    [OPTION_PACE] = {"speech.rate", N_("Words a minute"),
                     N_("How fast speech is. Above 450, the voice is always eSpeak."), "",
                     PACE_USUAL, PACE_LEAST, PACE_MOST, 20},
    [OPTION_GREETED] = {"speech.greeted", .most = 1},
    [OPTION_VIBRATION] = {"vibration", N_("Vibration"),
                          N_("Of a gamepad, or of a headset's controllers."), "%", 100, 0, 100, 10},
    [OPTION_SWAY] = {"swing_camera", N_("Swing camera"), N_("How far the view follows a swing."),
                     SWAYS},
    [OPTION_RACE_SERVER] = {"race_server", N_("Race the server's ghosts"),
                            N_("Where you would race your best, race the next one up the board."),
                            .usual = 1, .most = 1},
    [OPTION_RACE_BEST] = {"race_best", N_("Race your best"),
                          N_("Its ghost joins you in levels that you have finished."), .most = 1},
    [OPTION_RACE_MEDALS] = {"race_medals", N_("Race your best for medals"),
                            N_("Its ghost joins you on courses that give medals."), .usual = 1,
                            .most = 1},
    [OPTION_GUIDE] = {"guide", N_("Show the way"),
                      N_("After three failures, a ghost shows you how."), .usual = 1, .most = 1},
    [OPTION_MOUSE] = {"mouse_sensitivity", N_("Mouse sensitivity"),
                      N_("How far the view turns as the mouse moves."), "%", 100, 10, 400, 10},
    [OPTION_STICK] = {"stick_sensitivity", N_("Stick sensitivity"),
                      N_("How fast a gamepad's stick turns the view."), "%", 100, 20, 300, 10},
    [OPTION_INVERTED] = {"inverted_look", N_("Inverted look"),
                         N_("Pushing the mouse or the stick away looks down."), .most = 1},
    [OPTION_FOV] = {"field_of_view", N_("Field of view"),
                    N_("From top to bottom. Wider shows more, and feels faster."), "°",
                    (int)(DEFAULT_FOV / DEGREE + 0.5f), 50, 110, 5},
    [OPTION_FULL_SCREEN] = {"full_screen", N_("Full screen"),
                            N_("F11 or Alt+Enter changes this at any time."), .most = 1},
    [OPTION_DEBUG] = {"debug_overlay", N_("Debug overlay"),
                      N_("Graphs of motion and frame time, and a log. F3 changes this in play, "
                         "unless it jumps."),
                      .most = 1},
    [OPTION_VOLUME + GROUP_MASTER] = {"volume.master", N_("All sound"),
                                      N_("Headphones tell best where a sound comes from."), VOLUME},
    [OPTION_VOLUME + GROUP_EFFECTS] = {"volume.effects", N_("Effects"),
                                       N_("The sounds of what happens in play."), VOLUME},
    [OPTION_VOLUME + GROUP_AMBIENCE] = {"volume.ambience", N_("Ambience"),
                                        N_("The sounds of the world around."), VOLUME},
    [OPTION_VOLUME + GROUP_INTERFACE] = {"volume.interface", N_("Menus"),
                                         N_("The sounds of moving and choosing here."), VOLUME},
    [OPTION_VOLUME + GROUP_MUSIC] = {"volume.music", N_("Music"),
                                     N_("The score, in menus and in play."), VOLUME},
    [OPTION_VOLUME +
        GROUP_SPEECH] = {"volume.speech", N_("Speech"),
                         N_("Stories and menus. Your computer's own voice keeps its own volume."),
                         VOLUME},
};

typedef struct {
    char text[128];
} option_key_t;

static option_key_t binding_key(const game_t *game, int layout, int control) {
    option_key_t key;
    static const char *const layouts[LAYOUT_LIMIT] = {"keys", "pad", "headset", "second_keys"};
    snprintf(key.text, sizeof key.text, "%s.%s.%s", game->name, layouts[layout],
             game->controls[control].name);
    return key;
}

// "" if there is none.
static const char *stored_value(settings_t stored, const char *key) {
    size_t length = strlen(key);
    for (int i = 0; i < stored.count; i++)
        if (strncmp(stored.items[i], key, length) == 0 && stored.items[i][length] == '=')
            return stored.items[i] + length + 1;
    return "";
}

static int read_option(settings_t stored, const option_info_t *info, int usual) {
    const char *text = stored_value(stored, info->key);
    char *end;
    long value = strtol(text, &end, 10);
    bool sound = end != text && !*end && value >= info->least && value <= info->most;
    return sound ? (int)value : usual;
}

static bindings_t read_bindings(settings_t stored, const game_t *game) {
    bindings_t bindings = bindings_default(game);
    for (int layout = 0; layout < layout_count(game); layout++)
        for (int i = 0; i < game->control_count; i++) {
            channel_t channel;
            if (channel_parse(layout_scheme(layout),
                              stored_value(stored, binding_key(game, layout, i).text), &channel))
                bindings_set_in(&bindings, layout, i, channel);
        }
    return bindings;
}

enum { CALIBRATION_COUNT = 7 };

static int16_t *calibration_part(calibration_t *calibration, int part) {
    int16_t *parts[CALIBRATION_COUNT] = {&calibration->left_handed,
                                         &calibration->low[SIDE_LEFT],
                                         &calibration->low[SIDE_RIGHT],
                                         &calibration->high[SIDE_LEFT],
                                         &calibration->high[SIDE_RIGHT],
                                         &calibration->facing,
                                         &calibration->turn};
    return parts[part];
}

static calibration_t read_calibration(settings_t stored) {
    calibration_t calibration = {0};
    const char *text = stored_value(stored, "calibration");
    for (int part = 0; part < CALIBRATION_COUNT; part++) {
        char *end;
        long value = strtol(text, &end, 10);
        if (end == text || value < -360 || value > 360)
            return (calibration_t){0};
        *calibration_part(&calibration, part) = (int16_t)value;
        text = end;
    }
    return calibration;
}

static void read_all(profile_t *profile, settings_t stored) {
    profile->calibration = read_calibration(stored);
    snprintf(profile->nickname, sizeof profile->nickname, "%s", stored_value(stored, "nickname"));
    for (int i = 0; i < OPTION_COUNT; i++)
        profile->options[i] = read_option(stored, &option_infos[i], profile->usual[i]);
    profile->bindings.count = 0;
    for (int i = 0; games[i]; i++)
        ARRAY_PUSH(&profile->bindings, read_bindings(stored, games[i]));
}

// The first few are measures of one body.
void profile_hand_down(profile_t *profile, bool on) {
    for (int i = 0; i < OPTION_COUNT; i++)
        profile->usual[i] =
            on && i >= OPTION_STANDING ? profile->options[i] : option_infos[i].usual;
}

bool profile_open(profile_t *profile, const char *data, const char *name, fault_t *fault) {
    *profile = (profile_t){library_open(data, fault)};
    profile_hand_down(profile, false);
    read_all(profile, (settings_t){0});
    return profile->library && profile_choose(profile, name, fault);
}

void profile_close(profile_t *profile) {
    if (profile->library)
        library_close(profile->library);
    free(profile->bindings.items);
    arena_free(&profile->arena);
}

bool profile_choose(profile_t *profile, const char *name, fault_t *fault) {
    arena_t arena = {0};
    player_t player;
    settings_t stored;
    if (!library_choose_player(profile->library, name, &arena, &player, fault) ||
        !library_options(profile->library, player.id, &arena, &stored, fault)) {
        arena_free(&arena);
        return false;
    }
    arena_free(&profile->arena);
    profile->arena = arena;
    profile->player = player;
    read_all(profile, stored);
    return true;
}

static bool store(profile_t *profile, const char *key, const char *value, fault_t *fault) {
    return !profile->player.id ||
           library_set_option(profile->library, profile->player.id, key, value, fault);
}

bool profile_set_option(profile_t *profile, option_t option, int value, fault_t *fault) {
    char text[16];
    snprintf(text, sizeof text, "%d", value);
    profile->options[option] = value;
    return store(profile, option_infos[option].key, text, fault);
}

// In a headset, the hand that holds a rifle takes over the trigger that fires it.
static bool hand_over(profile_t *profile, const game_t *game, bool left, fault_t *fault) {
    channel_t usual = {SAMPLE_CONTROLLERS, PAD_RIGHT_TRIGGER},
              other = {SAMPLE_CONTROLLERS, PAD_LEFT_TRIGGER};
    bindings_t bindings = bindings_default(game);
    int fire = bindings_find(&bindings, usual);
    bindings = *profile_bindings(profile, game);
    if (fire >= 0 && bindings_find(&bindings, left ? usual : other) == fire)
        bindings_set(&bindings, fire, left ? other : usual);
    return profile_set_bindings(profile, &bindings, fault);
}

bool profile_set_calibration(profile_t *profile, calibration_t calibration, fault_t *fault) {
    char text[64];
    for (int part = 0, used = 0; part < CALIBRATION_COUNT; part++)
        used += snprintf(text + used, sizeof text - used, part ? " %d" : "%d",
                         *calibration_part(&calibration, part));
    bool changed = calibration.left_handed != profile->calibration.left_handed;
    profile->calibration = calibration;
    for (int i = 0; changed && i < GAME_COUNT; i++)
        if (games[i]->senses & SENSE_GUN &&
            !hand_over(profile, games[i], calibration.left_handed, fault))
            return false;
    return store(profile, "calibration", text, fault);
}

bool profile_set_nickname(profile_t *profile, const char *nickname, fault_t *fault) {
    snprintf(profile->nickname, sizeof profile->nickname, "%s", nickname);
    return store(profile, "nickname", nickname, fault);
}

bool profile_set_bindings(profile_t *profile, const bindings_t *bindings, fault_t *fault) {
    const game_t *game = bindings->game;
    bindings_t *own = &profile->bindings.items[game_place(game)], usual = bindings_default(game);
    bool stored = true;
    for (int layout = 0; layout < layout_count(game); layout++)
        for (int i = 0; stored && i < game->control_count; i++) {
            channel_t channel = bindings->channels[layout][i];
            channel_text_t spelling = channel_spell(channel);
            bool as_usual = channel_equal(channel, usual.channels[layout][i]);
            if (!channel_equal(channel, own->channels[layout][i]))
                stored = store(profile, binding_key(game, layout, i).text,
                               as_usual ? NULL : spelling.text, fault);
        }
    *own = *bindings;
    return stored;
}

static option_key_t picks_key(const game_t *game, int seat) {
    option_key_t key;
    snprintf(key.text, sizeof key.text, "%s.picks.%d", game->name, seat + 1);
    return key;
}

bool profile_picks(const profile_t *profile, const game_t *game, int seat, int16_t *picks) {
    arena_t arena = {0};
    settings_t stored;
    bool read = profile->player.id && library_options(profile->library, profile->player.id, &arena,
                                                      &stored, &(fault_t){0});
    const char *text = read ? stored_value(stored, picks_key(game, seat).text) : "";
    for (int i = 0; i < CHOICE_LIMIT; i++) {
        char *end;
        long pick = strtol(text, &end, 10);
        picks[i] = (int16_t)(pick > 0 && pick <= INT16_MAX ? pick : 0);
        text = end;
    }
    arena_free(&arena);
    return read;
}

bool profile_set_picks(profile_t *profile, const game_t *game, int seat, const int16_t *picks,
                       fault_t *fault) {
    char text[64];
    for (int i = 0, used = 0; i < CHOICE_LIMIT; i++)
        used += snprintf(text + used, sizeof text - used, i ? " %d" : "%d", picks[i]);
    return store(profile, picks_key(game, seat).text, text, fault);
}

const bindings_t *profile_bindings(const profile_t *profile, const game_t *game) {
    return &profile->bindings.items[game_place(game)];
}

sampler_t profile_sampler(const profile_t *profile, const game_t *game) {
    const int *options = profile->options;
    feel_t feel = {
        options[OPTION_MOUSE] / 100.0f, options[OPTION_STICK] / 100.0f, options[OPTION_INVERTED],
        options[profile->tracking ? OPTION_HEADSET_SWAY : OPTION_SWAY], profile->tracking};
    if (profile->tracking && options[OPTION_TURN] != TURN_SMOOTH)
        feel.snap = (options[OPTION_TURN] == TURN_SNAP_30 ? 30 : 45) * DEGREE;
    feel.turn_counts = options[OPTION_ONE_TO_ONE] ? options[OPTION_TURN_COUNTS] : 0;
    return sampler_make(profile_bindings(profile, game), feel);
}

shoulders_t profile_shoulders(const profile_t *profile) {
    return (shoulders_t){profile->options[OPTION_SHOULDER_SPAN] / 100.0f,
                         profile->options[OPTION_SHOULDER_DROP] / 100.0f};
}

bool game_has_speed(const game_t *game) {
    return schema_find(game->tuning_schema, "speed") >= 0;
}

const game_mode_t *profile_mode(const profile_t *profile, const game_t *game) {
    return game->mode_count ? &game->modes[profile->options[OPTION_MODE] % game->mode_count] : NULL;
}

settings_t profile_settings(const profile_t *profile, const game_t *game) {
    const game_mode_t *mode = profile_mode(profile, game);
    const char *const *setting = mode ? &mode->settings[profile->options[OPTION_DIFFICULTY]] : NULL;
    if (setting && *setting)
        return (settings_t){(const char **)setting, 1};
    // A load in the background borrows these, so they cannot be written as the option changes.
    static const char *speeds[] = {"speed=0.5", "speed=0.6", "speed=0.7", "speed=0.8",
                                   "speed=0.9", NULL,        "speed=1.1", "speed=1.2",
                                   "speed=1.3", "speed=1.4", "speed=1.5"};
    static_assert(COUNT_OF(speeds) == (SPEED_MOST - SPEED_LEAST) / SPEED_STEP + 1, "one a step");
    const char **speed = &speeds[(profile->options[OPTION_SPEED] - SPEED_LEAST) / SPEED_STEP];
    return *speed && game_has_speed(game) ? (settings_t){speed, 1} : (settings_t){0};
}

static void add_assist(phrase_t *assists, const char *name, const char *value) {
    size_t used = strlen(assists->text);
    snprintf(assists->text + used, sizeof assists->text - used, "%s%s: %s", used ? ", " : "", name,
             value);
}

static void add_if_unusual(phrase_t *assists, const profile_t *profile, option_t option) {
    const option_info_t *info = &option_infos[option];
    int value = profile->options[option];
    if (value != info->usual)
        add_assist(assists, info->label,
                   info->choices[0] ? info->choices[value]
                   : value          ? "On"
                                    : "Off");
}

// A choice that each player starts with differently is a matter of taste.
phrase_t profile_assists(const profile_t *profile, const stage_t *stage, const int16_t *picks) {
    const game_t *game = stage->game;
    outline_t outline = game->outline(stage->world);
    phrase_t assists = {0};
    if (game->by_ear) {
        add_if_unusual(&assists, profile, OPTION_PICTURE);
        add_if_unusual(&assists, profile, OPTION_ADVICE);
    }
    if (profile->tracking) {
        add_if_unusual(&assists, profile, OPTION_AIM);
        add_if_unusual(&assists, profile, OPTION_STANDING);
    }
    if (view_of(game)->haunt)
        add_if_unusual(&assists, profile, OPTION_GUIDE);
    if (game->senses & SENSE_HELD && !(game->senses & SENSE_ARMS) &&
        profile->calibration.left_handed)
        add_assist(&assists, "Hand", "Left");
    for (int i = 0; i < outline.choices.count; i++) {
        const choice_t *choice = &outline.choices.items[i];
        if (!choice->varied && picks[i] > 1 && picks[i] <= choice->options.count)
            add_assist(&assists, choice->title, choice->options.items[picks[i] - 1]);
    }
    return assists;
}

best_t profile_best(const profile_t *profile, const shelved_t *level) {
    script_t script = level->script;
    script.settings = profile_settings(profile, level->game);
    return profile->player.id ? library_best(profile->library, profile->player.id,
                                             script_fingerprint(level->game, &script))
                              : (best_t){0};
}

bool profile_has_finished(const profile_t *profile, const shelved_t *level) {
    return profile->player.id && library_has_finished(profile->library, profile->player.id,
                                                      level->game->name, level->script.level_name);
}

// With no library nothing could ever be unlocked, so nothing is locked.
bool profile_may_play(const profile_t *profile, const shelved_t *level) {
    unlock_t needed = {level->game->name, game_series(level->game, &level->info),
                       level->info.needs};
    return !needed.name || !needed.name[0] || !profile->player.id ||
           library_has_unlocked(profile->library, profile->player.id, needed);
}
