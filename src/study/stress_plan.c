#include "study/stress_plan.h"

#include "core/random.h"
#include "core/text.h"

#include <stdlib.h>
#include <string.h>

#define PLAY_SECONDS ((double)TICK_LIMIT / TICK_RATE)

enum { NAME_LIMIT = 100, KIND_LIMIT = 256 };

static const field_t time_fields[] = {
    {.type = FIELD_FLOAT, .min = 0.5, .max = PLAY_SECONDS, .unit = "s", .help = "A time of play."}};
static const schema_t time_schema = {SCHEMA("time", float, time_fields), .help = "A time."};

static const field_t value_fields[] = {{.type = FIELD_FLOAT, .help = "It is sent as a float."}};
static const schema_t value_schema = {SCHEMA("value", float, value_fields), .help = "A number."};

static const field_t osc_fields[] = {
    {FIELD(stress_osc_t, to, TEXT), .help = "HOST:PORT, or a port on this computer."},
    {FIELD(stress_osc_t, address, TEXT), .help = "The message's address, such as /air."},
    {FIELD(stress_osc_t, values, LIST), .schema = &value_schema, .max = 16,
     .help = "What it carries at the onset."},
    {FIELD(stress_osc_t, end_values, LIST), .schema = &value_schema, .max = 16,
     .help = "If given, it is sent again with these at the end, even an early one."},
};
static const schema_t osc_schema = {SCHEMA("osc", stress_osc_t, osc_fields),
                                    .help = "An OSC message to outside equipment, over UDP."};

static const field_t entry_fields[] = {
    {FIELD(stress_entry_t, name, TEXT), .required = true, .help = "What results call it."},
    {FIELD(stress_entry_t, picture, TEXT),
     .help = "fire, or a JPEG, PNG, WebP, TIFF, BMP or GIF file."},
    {FIELD(stress_entry_t, video, TEXT), .help = "explosion, or a video file, with its sound."},
    {FIELD(stress_entry_t, noise, TEXT),
     .help = "burst, bang, alarm or roar, or a WAV, Ogg, FLAC, MP3, M4A, AAC or WMA file."},
    {FIELD(stress_entry_t, vibration, FLOAT), .max = 1,
     .help = "How hard whatever the player holds is shaken."},
    {FIELD(stress_entry_t, osc, GROUP), .schema = &osc_schema, .help = "A message to send."},
    {FIELD(stress_entry_t, seconds, FLOAT), .max = STRESS_SECONDS_LIMIT, .unit = "s",
     .help = "How long it lasts. 0 is as long as its video or its lone noise, or else 2 s."},
    {FIELD(stress_entry_t, level, FLOAT), .fallback = "-16", .min = -60, .max = -10, .unit = "dB",
     .help = "Its sound is turned down until its loudest 0.1 s is this far under full scale."},
    {FIELD(stress_entry_t, pause, BOOL), .fallback = "true",
     .help = "Whether play stands still beneath it."},
    {FIELD(stress_entry_t, neutral, BOOL),
     .help = "Makes it a plain interruption of the same length, for a control."},
    {FIELD(stress_entry_t, allow_flashes, BOOL),
     .help = "Lets its video pass the flash limit. The notice then warns of flashing."},
    {FIELD(stress_entry_t, at, LIST), .schema = &time_schema, .max = STRESSOR_LIMIT,
     .help = "It comes at these times,"},
    {FIELD(stress_entry_t, random, INT), .max = STRESSOR_LIMIT,
     .help = "and at this many that the seed picks,"},
    {FIELD(stress_entry_t, event, TEXT), .help = "and after the game's event of this name."},
    {FIELD(stress_entry_t, delay, FLOAT), .fallback = "0.1", .max = 600, .unit = "s",
     .help = "From the event to the onset."},
    {FIELD(stress_entry_t, count, INT), .fallback = "1", .min = 1, .max = STRESSOR_LIMIT,
     .help = "How many times the event sets it off."},
};
static const schema_t entry_schema = {
    SCHEMA("stressor", stress_entry_t, entry_fields),
    .help = "Any of a picture or a video, a noise, vibration and a message, together."};

static const field_t plan_fields[] = {
    {FIELD(stress_plan_t, title, TEXT), .fallback = "Stressors", .help = "Its name in menus."},
    {FIELD(stress_plan_t, summary, TEXT), .help = "A line about it, for menus."},
    {FIELD(stress_plan_t, from, FLOAT), .fallback = "10", .min = 0.5, .max = PLAY_SECONDS,
     .unit = "s", .help = "The earliest random time."},
    {FIELD(stress_plan_t, until, FLOAT), .fallback = "120", .min = 0.5, .max = PLAY_SECONDS,
     .unit = "s", .help = "The latest random time."},
    {FIELD(stress_plan_t, gap, FLOAT), .fallback = "20", .min = 1, .max = PLAY_SECONDS, .unit = "s",
     .help = "The least play between random times. An event that comes sooner than this after a "
             "stressor sets nothing off."},
    {FIELD(stress_plan_t, stressors, LIST), .schema = &entry_schema, .max = 100,
     .help = "What comes, and when."},
};
const schema_t stress_plan_schema = {
    SCHEMA("stressors", stress_plan_t, plan_fields),
    .help = "What interrupts a play of any game. Times are of play, with pauses left out."};

unsigned stress_entry_parts(const stress_entry_t *entry) {
    return (entry->picture[0] ? STRESS_PICTURE : 0) | (entry->video[0] ? STRESS_VIDEO : 0) |
           (entry->noise[0] ? STRESS_NOISE : 0) | (entry->vibration > 0 ? STRESS_VIBRATION : 0) |
           (entry->osc.address[0] ? STRESS_OSC : 0);
}

static int comings_of(const stress_entry_t *entry) {
    return entry->at.count + entry->random + (entry->event[0] ? entry->count : 0);
}

static int ticks_of(float seconds) {
    return maths_round(seconds * TICK_RATE);
}

static bool check_osc(const content_t *content, const stress_osc_t *osc, fault_t *fault) {
    bool used = osc->to[0] || osc->address[0] || osc->values.count || osc->end_values.count;
    if (used && !osc->to[0])
        return content_fault(content, &osc->to, fault, _("a message needs `to`, as HOST:PORT"));
    if (used && (osc->address[0] != '/' || strchr(osc->address, ' ') || strlen(osc->address) > 200))
        return content_fault(content, &osc->address, fault,
                             _("a message needs a short `address` with no spaces, such as /air"));
    return true;
}

static bool check_entry(const content_t *content, const stress_entry_t *entry, fault_t *fault) {
    if (!entry->name[0] || strlen(entry->name) > NAME_LIMIT)
        return content_fault(content, &entry->name, fault, _("a name has from 1 to %d letters"),
                             NAME_LIMIT);
    if (!check_osc(content, &entry->osc, fault))
        return false;
    if (entry->picture[0] && entry->video[0])
        return content_fault(content, &entry->video, fault,
                             _("a picture and a video would each fill the view: leave out one"));
    if (entry->seconds > 0 && entry->seconds < STRESS_SECONDS_LEAST)
        return content_fault(content, &entry->seconds, fault, _("it must last 0.05 s or more"));
    if (!stress_entry_parts(entry) && !entry->neutral)
        return content_fault(
            content, entry, fault,
            _("%s has nothing in it: give it a picture, video, noise, vibration or "
              "osc, or make it neutral"),
            word_quote(entry->name).text);
    return comings_of(entry) > 0 ||
           content_fault(content, entry, fault, _("%s never comes: give it at, random or event"),
                         word_quote(entry->name).text);
}

static int count_random(const stress_plan_t *plan) {
    int count = 0;
    for (int i = 0; i < plan->stressors.count; i++)
        count += plan->stressors.items[i].random;
    return count;
}

static int count_all(const stress_plan_t *plan) {
    int count = 0;
    for (int i = 0; i < plan->stressors.count; i++)
        count += comings_of(&plan->stressors.items[i]);
    return count;
}

// The ticks that are left to chance, once the gaps have had theirs.
static int64_t slack_of(const stress_plan_t *plan) {
    return ticks_of(plan->until) - ticks_of(plan->from) -
           (count_random(plan) - INT64_C(1)) * ticks_of(plan->gap);
}

bool stress_plan_check(const content_t *content, const stress_plan_t *plan, fault_t *fault) {
    if (plan->stressors.count == 0)
        return content_fault(content, &plan->stressors, fault, _("it lists no stressors"));
    if (strlen(plan->title) > NAME_LIMIT)
        return content_fault(content, &plan->title, fault, _("a title has at most %d letters"),
                             NAME_LIMIT);
    for (int i = 0; i < plan->stressors.count; i++)
        if (!check_entry(content, &plan->stressors.items[i], fault))
            return false;
    if (count_all(plan) > STRESSOR_LIMIT)
        return content_fault(content, &plan->stressors, fault,
                             _("these come %d times, over the limit of %d in a play"),
                             count_all(plan), STRESSOR_LIMIT);
    return count_random(plan) == 0 || slack_of(plan) >= 0 ||
           content_fault(content, &plan->until, fault,
                         _("%d random times, %g s apart, do not fit from %g s until %g s"),
                         count_random(plan), plan->gap, plan->from, plan->until);
}

typedef struct {
    const char *names[KIND_LIMIT + 1];
    int kinds[KIND_LIMIT];
} event_names_t;

static event_names_t events_of(const game_t *game) {
    event_names_t events = {0};
    for (int kind = 0, count = 0; kind < KIND_LIMIT; kind++) {
        if (strcmp(game_event_name(game, kind), game_event_name(game, -1)) == 0)
            continue;
        events.names[count] = game_event_name(game, kind);
        events.kinds[count++] = kind;
    }
    return events;
}

bool stress_plan_fits(const content_t *content, const stress_plan_t *plan, const game_t *game,
                      fault_t *fault) {
    event_names_t events = events_of(game);
    for (int i = 0; i < plan->stressors.count; i++) {
        const stress_entry_t *entry = &plan->stressors.items[i];
        if (entry->event[0] && word_find(entry->event, events.names) < 0)
            return content_fault(content, &entry->event, fault, _("%s has no event %s; %s"),
                                 game->name, word_quote(entry->event).text,
                                 word_advice(entry->event, events.names).text);
    }
    return true;
}

static int by_plan(const void *a, const void *b) {
    const stressor_t *left = a, *right = b;
    if (left->planned != right->planned)
        return left->planned < right->planned ? -1 : 1;
    return left->entry - right->entry;
}

static stressor_t *add(stressor_list_t *list, const stress_plan_t *plan, int which) {
    const stress_entry_t *entry = &plan->stressors.items[which];
    list->items[list->count] = (stressor_t){entry->name,    which,        stress_entry_parts(entry),
                                            entry->neutral, entry->pause, .event = -1};
    return &list->items[list->count++];
}

// Sorted draws from the slack, moved apart by the gaps, make every allowed set of times as likely
// as any other, and every order of the entries.
static void add_random(stressor_list_t *list, const stress_plan_t *plan, uint64_t seed) {
    random_t random = {hash_bytes(seed, "stressors", 9)}; // Apart from the game's own draws.
    int slack = (int)slack_of(plan);
    for (int i = 0; i < plan->stressors.count; i++)
        for (int n = 0; n < plan->stressors.items[i].random; n++)
            add(list, plan, i)->planned = (uint32_t)random_below(&random, slack + 1);
    qsort(list->items, (size_t)list->count, sizeof *list->items, by_plan);
    for (int i = 0; i < list->count; i++)
        list->items[i].planned += (uint32_t)(ticks_of(plan->from) + i * ticks_of(plan->gap));
}

stressor_list_t stress_plan_lay_out(const stress_plan_t *plan, const game_t *game, uint64_t seed,
                                    arena_t *arena) {
    stressor_list_t list = {ARENA_NEW(arena, stressor_t, count_all(plan))};
    const stress_entry_t *entries = plan->stressors.items;
    add_random(&list, plan, seed);
    for (int i = 0; i < plan->stressors.count; i++)
        for (int n = 0; n < entries[i].at.count; n++)
            add(&list, plan, i)->planned = (uint32_t)ticks_of(entries[i].at.items[n]);
    qsort(list.items, (size_t)list.count, sizeof *list.items, by_plan);
    event_names_t events = events_of(game);
    for (int i = 0; i < plan->stressors.count; i++)
        for (int n = 0; entries[i].event[0] && n < entries[i].count; n++)
            add(&list, plan, i)->event = events.kinds[word_find(entries[i].event, events.names)];
    return list;
}
