#include "games/maze/kit.h"

static const char *const accept_names[] = {"after", "at-once", NULL};
static const char *const music_names[] = {"same", "start", "stop", NULL};
static const char *const end_names[] = {"no", "finished", "failed", NULL};
static const char *const scenery_names[] = {"none", "ruin", NULL};

const char *const way_names[] = {"done", "timeout", "incorrect", "else", "then",      "up",
                                 "down", "left",    "right",     "tap",  "double_tap"};

// Opens a field whose key is not its member's name.
#define NAMED(name, owner, member, kind) \
    .key = (name), .type = FIELD_##kind, .offset = offsetof(owner, member)
#define WAY(name, way) NAMED(name, kit_state_t, ways[way].id, TEXT)
#define GESTURE_WAY(name, gesture) \
    { WAY(name, WAY_GESTURE + (gesture)), .help = "The state after that gesture." }

static const field_t link_fields[] = {{.type = FIELD_TEXT}};
static const schema_t link_schema = {SCHEMA("name", link_t, link_fields), .help = "An id."};

static const field_t weight_fields[] = {{.type = FIELD_FLOAT, .max = 1e6}};
static const schema_t weight_schema = {SCHEMA("weight", float, weight_fields), .help = "A share."};

static const field_t metres_fields[] = {
    {.type = FIELD_FLOAT, .min = -1000, .max = 1000, .unit = "m"}};
static const schema_t metres_schema = {SCHEMA("metres", float, metres_fields), .help = "A length."};

static const field_t assignment_fields[] = {{.type = FIELD_TEXT}};
static const schema_t assignment_schema = {SCHEMA("change", assignment_t, assignment_fields),
                                           .help = "A counter, \"=\" and a formula."};

static const field_t sound_fields[] = {
    {FIELD(kit_sound_t, id, TEXT), .required = true, .help = "What chunks and states call it."},
    {FIELD(kit_sound_t, recipe, TEXT), .help = "The id of its recipe, or else"},
    {FIELD(kit_sound_t, file, TEXT), .help = "a WAV, Ogg, FLAC or MP3 file, or else"},
    {FIELD(kit_sound_t, text, TEXT),
     .help = "words to speak, with {name} for a control or a counter."},
    {FIELD(kit_sound_t, variations, LIST), .schema = &line_schema, .max = 64,
     .help = "More of the same sort. Each play picks one by chance."},
    {FIELD(kit_sound_t, delay, FLOAT), .max = 3600, .unit = "s", .help = "Before it starts."},
    {FIELD(kit_sound_t, seconds, FLOAT), .max = 3600, .unit = "s",
     .help = "How long it and its path last. 0 is its own length."},
    {FIELD(kit_sound_t, gain, FLOAT), .min = -60, .max = 12, .unit = "dB",
     .help = "Louder or softer."},
    {FIELD(kit_sound_t, loop, BOOL), .help = "It repeats until it is stopped."},
    {FIELD(kit_sound_t, background, BOOL),
     .help = "Nothing waits for it, and it outlasts its state."},
    {FIELD(kit_sound_t, layer, INT), .max = 16,
     .help = "It keeps to the pace, and is silent while `layers` is less than this."},
    {FIELD(kit_sound_t, from, VEC3), .min = -1000, .max = 1000, .unit = "m",
     .help = "Where it starts: to the right, above, and behind. Zeroes are all around."},
    {NAMED("to", kit_sound_t, ending, LIST), .schema = &metres_schema, .min = 3, .max = 3,
     .help = "Where it ends, if it moves."},
    {FIELD(kit_sound_t, look, TEXT), .help = "What the scenery shows in its place."},
};
static const schema_t sound_schema = {SCHEMA("game sound", kit_sound_t, sound_fields),
                                      .help = "Something to hear, and when and where."};

static const field_t chunk_fields[] = {
    {FIELD(chunk_t, id, TEXT), .required = true, .help = "What sets and states call it."},
    {FIELD(chunk_t, sounds, LIST), .schema = &link_schema, .max = KIT_SLOT_COUNT,
     .help = "They start together, each after its delay. Words take turns."},
    {FIELD(chunk_t, gesture, CHOICE), .choices = gesture_names, .help = "The right answer."},
    {NAMED("or", chunk_t, other, CHOICE), .choices = gesture_names,
     .help = "Another right answer. Both at once are wrong."},
    {FIELD(chunk_t, accept, CHOICE), .choices = accept_names,
     .help = "Whether it takes an answer after its sounds end, or as soon as they start."},
    {FIELD(chunk_t, timeout, FLOAT), .max = 3600, .unit = "s",
     .help = "How long it then waits. 0 is for ever. With no gesture, keeping still this long is "
             "right."},
    {FIELD(chunk_t, title, TEXT),
     .help = "Its name in \"Learn the sounds\", which it is otherwise not in."},
    {FIELD(chunk_t, advice, TEXT), .help = "What that menu says to do, with {name} for a control."},
};
static const schema_t chunk_schema = {SCHEMA("chunk", chunk_t, chunk_fields),
                                      .help = "Sounds, and the gesture that answers them."};

static const field_t set_fields[] = {
    {FIELD(chunk_set_t, id, TEXT), .required = true, .help = "What states call it."},
    {FIELD(chunk_set_t, chunks, LIST), .schema = &link_schema,
     .help = "With none, the state is done at once."},
    {FIELD(chunk_set_t, weights, LIST), .schema = &weight_schema,
     .help = "How often each is drawn, beside the others. Without them, all alike."},
};
static const schema_t set_schema = {SCHEMA("set", chunk_set_t, set_fields),
                                    .help = "Chunks, of which chance picks one."};

static const field_t counter_fields[] = {
    {FIELD(counter_t, id, TEXT), .required = true, .help = "Its name in formulas and words."},
    {FIELD(counter_t, start, INT), .help = "Its first value."},
};
static const schema_t counter_schema = {SCHEMA("counter", counter_t, counter_fields),
                                        .help = "A whole number that states change."};

static const field_t state_fields[] = {
    {FIELD(kit_state_t, id, TEXT), .required = true, .help = "What other states call it."},
    {NAMED("if", kit_state_t, condition.text, TEXT),
     .help = "A formula that must be true, or play goes to"},
    {WAY("else", WAY_ELSE), .help = "this state instead."},
    {FIELD(kit_state_t, times, INT), .max = 1000000,
     .help = "Once it has run this often, it counts afresh and goes to"},
    {WAY("then", WAY_THEN), .help = "this state instead."},
    {FIELD(kit_state_t, beat, FLOAT), .max = 64,
     .help = "It first waits for a multiple of this many beats."},
    {FIELD(kit_state_t, stop, LIST), .schema = &link_schema, .max = 1000,
     .help = "Sounds that it ends."},
    {NAMED("set", kit_state_t, assignments, LIST), .schema = &assignment_schema, .max = 100,
     .help = "Changes to counters, such as `lives = lives - 1`."},
    {NAMED("unlock", kit_state_t, unlock.id, TEXT),
     .help = "One of `unlocks`, which the player keeps."},
    {FIELD(kit_state_t, music, CHOICE), .choices = music_names,
     .help = "If no state starts it, it plays from the first."},
    {FIELD(kit_state_t, sounds, LIST), .schema = &link_schema, .max = KIT_SLOT_COUNT,
     .help = "Sounds of its own."},
    {FIELD(kit_state_t, play, TEXT), .help = "A chunk, or a set to draw one from."},
    {FIELD(kit_state_t, practice, BOOL),
     .help = "Its answers are not counted, in formulas or in measures."},
    {FIELD(kit_state_t, wait, FLOAT), .max = 3600, .unit = "s",
     .help = "Its sounds count as lasting at least this long."},
    {WAY("done", WAY_DONE),
     .help = "The state after a right answer, or after its sounds. By default, the next."},
    {WAY("timeout", WAY_TIMEOUT),
     .help = "The state after no answer. By default, the play is failed."},
    {WAY("incorrect", WAY_INCORRECT),
     .help = "The state after a wrong answer. By default, the play is failed."},
    GESTURE_WAY("up", GESTURE_UP),
    GESTURE_WAY("down", GESTURE_DOWN),
    GESTURE_WAY("left", GESTURE_LEFT),
    GESTURE_WAY("right", GESTURE_RIGHT),
    GESTURE_WAY("tap", GESTURE_TAP),
    GESTURE_WAY("double_tap", GESTURE_DOUBLE_TAP),
    {FIELD(kit_state_t, end, CHOICE), .choices = end_names,
     .help = "How the play ends once it is done."},
};
static const schema_t state_schema = {SCHEMA("state", kit_state_t, state_fields),
                                      .help =
                                          "One step of the game, and where each outcome leads."};

// clang-format off
#define SHARED_FIELDS \
    {NAMED("reverb", kit_file_t, recipes.reverb, GROUP), .schema = &reverb_schema, \
     .help = "The place's echoes."}, \
    {NAMED("scores", kit_file_t, recipes.scores, LIST), .schema = &score_schema, .max = 100, \
     .help = "Its music."}, \
    {NAMED("recipes", kit_file_t, recipes.sounds, LIST), .schema = &recipe_schema, .max = 1000, \
     .help = "Sounds to synthesise."}, \
    {FIELD(kit_file_t, sounds, LIST), .schema = &sound_schema, .help = "All that is heard."}, \
    {FIELD(kit_file_t, chunks, LIST), .schema = &chunk_schema, .help = "What players answer."}, \
    {FIELD(kit_file_t, sets, LIST), .schema = &set_schema, .help = "Chunks to draw from."}, \
    {FIELD(kit_file_t, counters, LIST), .schema = &counter_schema, .max = COUNTER_LIMIT, \
     .help = "Numbers that it keeps."}, \
    {FIELD(kit_file_t, unlocks, LIST), .schema = &line_schema, .max = UNLOCK_LIMIT, \
     .help = "What a player can earn. In a formula, each is 1 once earned."}
// clang-format on

static const field_t game_fields[] = {
    LEVEL_INFO_FIELDS,
    {FIELD(level_info_t, series, TEXT),
     .help = "The game that it is a level of. By default, its title."},
    {FIELD(level_info_t, needs, TEXT), .help = "An unlock without which menus don't offer it."},
    {FIELD(level_info_t, locked, TEXT), .help = "What they say of how to earn that."},
    {FIELD(level_info_t, use, LIST), .schema = &line_schema, .max = 100,
     .help = "Files of `kind: audio-kit` to draw on."},
    {FIELD(kit_file_t, scenery, CHOICE), .choices = scenery_names,
     .help = "What the picture shows."},
    {FIELD(kit_file_t, tempo, FLOAT), .fallback = "120", .min = 20, .max = 400,
     .help = "Beats a minute, at a pace of 1."},
    {NAMED("pace", kit_file_t, pace.text, TEXT), .fallback = "1",
     .help = "A formula: how fast its times pass, from 0.1 to 20."},
    {NAMED("layers", kit_file_t, layers.text, TEXT), .fallback = "16",
     .help = "A formula: how many parts of the music sound."},
    {NAMED("score", kit_file_t, score.text, TEXT), .fallback = "correct", .help = "A formula."},
    SHARED_FIELDS,
    {FIELD(kit_file_t, states, LIST), .schema = &state_schema, .required = true, .min = 1,
     .max = LEVEL_OBJECT_LIMIT, .help = "Play starts at the first."},
};
const schema_t audio_game_schema = {SCHEMA("audio-game", kit_file_t, game_fields),
                                    .help = "A game that is played by ear.",
                                    .item_limit = LEVEL_OBJECT_LIMIT};

static const field_t kit_fields[] = {SHARED_FIELDS};
const schema_t audio_kit_schema = {SCHEMA("audio-kit", kit_file_t, kit_fields),
                                   .help = "Parts that audio games share.",
                                   .item_limit = LEVEL_OBJECT_LIMIT};

static const field_t tuning_fields[] = {
    TUNING_BASE_FIELDS,
    {FIELD(kit_tuning_t, speed, FLOAT), .fallback = "1", .min = 0.25, .max = 2,
     .help = "Multiplies every game's pace."},
    {FIELD(kit_tuning_t, double_tap, FLOAT), .fallback = "0.3", .min = 0.1, .max = 1, .unit = "s",
     .help = "The longest from one tap of a double tap to the other."},
};
const schema_t kit_tuning_schema = {SCHEMA("maze-tuning", kit_tuning_t, tuning_fields),
                                    .help = "What all audio games share."};
