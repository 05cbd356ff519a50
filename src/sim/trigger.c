#include "sim/trigger.h"

#include "core/text.h"
#include "sim/path.h"
#include "sim/place.h"
#include "sim/tick.h"

#include <string.h>

static const char *const action_names[] = {"say",  "point", "praise", "clear",
                                           "send", "show",  "finish", NULL};
static const char *const speaker_names[] = {"guide", "commander", "player", "ally", NULL};

static const field_t action_fields[] = {
    {.key = "do",
     .type = FIELD_CHOICE,
     .offset = offsetof(action_t, action),
     .required = true,
     .choices = action_names,
     .help =
         "Show words, point at a place, approve, or take the words and the pointer away. In Patrol "
         "also: send someone to a place, show someone or a barrier, or finish the level."},
    {FIELD(action_t, text, TEXT),
     .help = "What to say. A control's name in braces, such as {jump}, becomes its key or button."},
    {PLACE_FIELD(action_t, at), .help = "Where to point, or to send someone."},
    {FIELD(action_t, speaker, CHOICE), .choices = speaker_names,
     .help = "Who says it, where words are spoken."},
    {FIELD(action_t, who, REF), .target = "people", .help = "Whom to send or show."},
    {FIELD(action_t, barrier, REF), .target = "barriers",
     .help = "A barrier to show, after which shots harm it."},
};

static const schema_t action_schema = {SCHEMA("action", action_t, action_fields),
                                       .help = "Something that a trigger does."};

static const field_t trigger_fields[] = {
    {FIELD(trigger_t, id, ID), .help = "For other triggers to name it by."},
    {FIELD(trigger_t, after, REF), .target = "triggers", .help = "A trigger that must have fired."},
    {FIELD(trigger_t, until, REF), .target = "triggers",
     .help = "A trigger that must not have fired."},
    {FIELD(trigger_t, checkpoint, REF), .target = "checkpoints",
     .help = "The checkpoint that the player must hold."},
    {PLACE_FIELD(trigger_t, at), .help = "A place that the player must be near."},
    {SIZE_FIELD(trigger_t, radius, 0, 1000), .help = "How near. 0 is anywhere."},
    {PLACE_FIELD(trigger_t, facing), .help = "A place that the player must look at."},
    {FIELD(trigger_t, cone, FLOAT), .max = 180, .unit = "°", .help = "How nearly. 0 is any way."},
    {FIELD(trigger_t, quiet, BOOL), .help = "Whether all spoken words must have ended."},
    {FIELD(trigger_t, wait, FLOAT), .max = 3600, .unit = "s",
     .help = "How long all of the above must have held."},
    {FIELD(trigger_t, event, TEXT), .help = "An event that must then come."},
    {FIELD(trigger_t, object, TEXT),
     .help = "With the event path_end: the id of what must come to it."},
    {FIELD(trigger_t, count, INT), .fallback = "1", .min = 1, .max = 10000,
     .help = "How many times."},
    {FIELD(trigger_t, repeat, BOOL),
     .help = "Whether it can fire again. Without an event, its conditions must lapse first."},
    {FIELD(trigger_t, actions, LIST), .schema = &action_schema, .max = 16,
     .help = "What it does, in order."},
};

const schema_t trigger_schema = {SCHEMA("trigger", trigger_t, trigger_fields),
                                 .help = "When all of its conditions hold, its actions run."};

static bool prepare_event(trigger_t *trigger, const content_t *content, const vocabulary_t *words,
                          fault_t *fault) {
    static const int shared[] = {EVENT_START, EVENT_CHECKPOINT, EVENT_FINISH, EVENT_PATH_END};
    enum { SHARED = COUNT_OF(shared) };
    const char *names[EVENT_LIMIT] = {"start", "checkpoint", "finish", "path_end"};
    for (int i = 0; i < words->event_count; i++)
        names[SHARED + i] = words->events[i];
    trigger->event_kind = -1;
    if (!trigger->event[0])
        return true;
    int place = content_choose(content, &trigger->event, names, fault);
    if (place < 0)
        return false;
    trigger->event_kind = place < SHARED ? shared[place] : place - SHARED + EVENT_GAME;
    return true;
}

static bool check_words(const action_t *action, const content_t *content, const vocabulary_t *words,
                        fault_t *fault) {
    if (!action->text[0])
        return content_fault(content, action, fault, _("\"say\" needs a \"text\""));
    for (const char *brace = action->text; (brace = strchr(brace, '{')); brace++) {
        int length = (int)strcspn(brace + 1, "}");
        bool known = false;
        for (int i = 0; i < words->control_count; i++) {
            const char *name = words->controls[i].name;
            known |= strncmp(name, brace + 1, length) == 0 && !name[length];
        }
        if (!known && brace[length + 1])
            return content_fault(content, &action->text, fault,
                                 _("{%.*s} is not one of the game's controls"), length, brace + 1);
    }
    return true;
}

static bool is_set(vec3_t place) {
    return vec3_dot(place, place) > 0;
}

// Half of a pair would be ignored, or taken to mean the origin.
static bool check_pair(const content_t *content, const vec3_t *place, const float *margin,
                       const char *place_key, const char *margin_key, fault_t *fault) {
    if (is_set(*place) && *margin == 0)
        return content_fault(content, place, fault, _("\"%s\" needs a \"%s\""), place_key,
                             margin_key);
    return is_set(*place) || *margin == 0 ||
           content_fault(content, margin, fault, _("\"%s\" needs \"%s\", other than [0, 0, 0]"),
                         margin_key, place_key);
}

static bool check_direction(const action_t *action, const content_t *content,
                            const vocabulary_t *words, fault_t *fault) {
    if (!words->cast)
        return content_fault(content, action, fault, _("this game cannot \"%s\""),
                             action_names[action->action]);
    if (action->action == ACTION_SEND && (action->who < 0 || !is_set(action->at)))
        return content_fault(content, action, fault, _("\"send\" needs \"who\" and \"at\""));
    return action->action != ACTION_SHOW || action->who >= 0 || action->barrier >= 0 ||
           content_fault(content, action, fault, _("\"show\" needs \"who\" or \"barrier\""));
}

static bool prepare_action(trigger_t *trigger, const action_t *action, const content_t *content,
                           const vocabulary_t *words, fault_t *fault) {
    bool says = action->action == ACTION_SAY;
    if (action->action >= ACTION_SEND)
        return check_direction(action, content, words, fault);
    if (!says && action->action != ACTION_POINT)
        return true;
    const action_t **kept = says ? &trigger->say : &trigger->point;
    if (*kept)
        return content_fault(
            content, action, fault,
            _("this \"%s\" would hide the one before it; give it a trigger of its own"),
            action_names[action->action]);
    *kept = action;
    if (says)
        return check_words(action, content, words, fault);
    return is_set(action->at) ||
           content_fault(content, action, fault, _("\"%s\" needs \"%s\", other than [0, 0, 0]"),
                         "point", "at");
}

static bool prepare(trigger_t *trigger, const content_t *content, const vocabulary_t *words,
                    fault_t *fault) {
    if (!check_pair(content, &trigger->at, &trigger->radius, "at", "radius", fault) ||
        !check_pair(content, &trigger->facing, &trigger->cone, "facing", "cone", fault))
        return false;
    for (int i = 0; i < trigger->actions.count; i++)
        if (!prepare_action(trigger, &trigger->actions.items[i], content, words, fault))
            return false;
    return prepare_event(trigger, content, words, fault);
}

static bool waits_for_itself(const trigger_list_t *triggers, int first) {
    int at = triggers->items[first].after;
    for (int steps = 0; at >= 0 && at != first && steps < triggers->count; steps++)
        at = triggers->items[at].after;
    return at == first;
}

bool triggers_prepare(trigger_list_t *triggers, const content_t *content, const vocabulary_t *words,
                      fault_t *fault) {
    for (int i = 0; i < triggers->count; i++) {
        if (waits_for_itself(triggers, i))
            return content_fault(content, &triggers->items[i].after, fault,
                                 _("this trigger waits for itself, so it can never fire"));
        if (!prepare(&triggers->items[i], content, words, fault))
            return false;
    }
    return true;
}

static bool bind(trigger_t *trigger, const movers_t *movers, const content_t *content,
                 fault_t *fault) {
    if (trigger->event_kind != EVENT_PATH_END)
        return content_fault(content, &trigger->object, fault, _("\"%s\" needs \"%s\""), "object",
                             "event: path_end");
    // The level's own come last, and win over its land's.
    for (int i = 0; i < movers->count; i++)
        if (strcmp(movers->items[i].id, trigger->object) == 0)
            trigger->mover = i + 1;
    return trigger->mover > 0 || content_fault(content, &trigger->object, fault,
                                               _("nothing with the id %s follows a path"),
                                               word_quote(trigger->object).text);
}

bool triggers_bind(trigger_list_t *triggers, const movers_t *movers, const content_t *content,
                   fault_t *fault) {
    for (int i = 0; i < triggers->count; i++)
        if (triggers->items[i].object[0] && !bind(&triggers->items[i], movers, content, fault))
            return false;
    return true;
}

static bool conditions_hold(const trigger_t *trigger, const trigger_progress_t *progress,
                            trigger_subject_t subject) {
    if ((trigger->checkpoint >= 0 && trigger->checkpoint != subject.checkpoint) ||
        (trigger->after >= 0 && !progress[trigger->after].fired) ||
        (trigger->quiet && subject.speaking && *subject.speaking) ||
        (trigger->until >= 0 && progress[trigger->until].fired))
        return false;
    if (trigger->radius > 0 && vec3_distance(subject.eye, trigger->at) > trigger->radius)
        return false;
    return trigger->cone == 0 || vec3_dot(vec3_unit(vec3_sub(trigger->facing, subject.eye)),
                                          subject.gaze) >= maths_cos(trigger->cone * DEGREE);
}

// A trigger that follows another counts no events in its first tick, so that one event cannot run
// down a whole chain.
static bool is_due(const trigger_t *trigger, trigger_progress_t *own, const event_list_t *events) {
    int32_t wait = maths_round(trigger->wait * TICK_RATE);
    if (trigger->event_kind < 0)
        return own->ticks++ == wait;
    if (own->ticks++ < wait + (trigger->after >= 0))
        return false;
    for (int i = 0; i < events->count; i++)
        own->events += events->items[i].kind == trigger->event_kind &&
                       (!trigger->mover || events->items[i].subject == trigger->mover - 1);
    return own->events >= trigger->count;
}

// Returns whether it praised.
static bool act(const trigger_t *trigger, int32_t number, prompt_t *prompt,
                const trigger_subject_t *subject) {
    bool praised = false;
    for (int i = 0; i < trigger->actions.count; i++) {
        action_kind_t action = trigger->actions.items[i].action;
        if (action == ACTION_SAY)
            prompt->say = number;
        else if (action == ACTION_POINT)
            prompt->point = number;
        else if (action == ACTION_CLEAR)
            *prompt = (prompt_t){0};
        praised |= action == ACTION_PRAISE;
        if (subject->perform)
            subject->perform(subject->context, trigger, &trigger->actions.items[i]);
    }
    return praised;
}

void triggers_step(const trigger_list_t *triggers, trigger_progress_t *progress, prompt_t *prompt,
                   trigger_subject_t subject, event_list_t *events) {
    int32_t said = prompt->say;
    int praiser = -1;
    for (int i = 0; i < triggers->count; i++) {
        const trigger_t *trigger = &triggers->items[i];
        trigger_progress_t *own = &progress[i];
        if (own->fired && !trigger->repeat)
            continue;
        if (!conditions_hold(trigger, progress, subject)) {
            own->ticks = 0;
        } else if (is_due(trigger, own, events)) {
            own->fired = true;
            own->events = 0;
            praiser = act(trigger, i + 1, prompt, &subject) ? i : praiser;
        }
    }
    // However many triggers fire at once, the player gets one of each.
    if (praiser >= 0)
        event_emit(events, (event_t){EVENT_PRAISE, praiser, subject.eye});
    if (prompt->say && prompt->say != said)
        event_emit(events, (event_t){EVENT_SAY, prompt->say - 1, subject.eye});
}

static const trigger_t *numbered(const trigger_list_t *triggers, int32_t number) {
    return number > 0 && number <= triggers->count ? &triggers->items[number - 1] : NULL;
}

const char *triggers_words(const trigger_list_t *triggers, int32_t say) {
    const trigger_t *trigger = numbered(triggers, say);
    return trigger && trigger->say ? trigger->say->text : NULL;
}

const vec3_t *triggers_place(const trigger_list_t *triggers, int32_t point) {
    const trigger_t *trigger = numbered(triggers, point);
    return trigger && trigger->point ? &trigger->point->at : NULL;
}
