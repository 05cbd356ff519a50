#include "input/phone_message.h"

#include "core/words.h"
#include "input/gamepad.h"

#include <jansson.h>

#define TIME_LIMIT 1e15 // Milliseconds.
#define VALUE_LIMIT 1e5

// An event is a list that starts with these, and goes on with its values.
enum { EVENT_NUMBER, EVENT_TIME, EVENT_KIND, EVENT_VALUES };

static bool read_time(const json_t *value, int64_t *out) {
    double milliseconds = json_number_value(value);
    if (!json_is_number(value) || fabs(milliseconds) > TIME_LIMIT)
        return false;
    *out = (int64_t)(milliseconds * 1000);
    return true;
}

static bool read_numbers(const json_t *list, int first, int count, float *out) {
    for (int i = 0; i < count; i++) {
        const json_t *value = json_array_get(list, (size_t)first + (size_t)i);
        if (!json_is_number(value) || fabs(json_number_value(value)) > VALUE_LIMIT)
            return false;
        out[i] = (float)json_number_value(value);
    }
    return true;
}

static const char *word_at(const json_t *list, int place) {
    const char *word = json_string_value(json_array_get(list, (size_t)place));
    return word ? word : "";
}

// A browser's axes have y towards the top edge and z out of the screen.
static vec3_t from_browser(const float *axes, float scale) {
    return vec3_scale((vec3_t){axes[0], axes[2], -axes[1]}, scale);
}

// Alpha, beta and gamma turn about the browser's z, x and y, each within the last.
static bool read_turn(const json_t *event, report_t *out) {
    float angles[3];
    if (!read_numbers(event, EVENT_VALUES, 3, angles))
        return false;
    out->orientation = quat_mul(quat_from_angles(angles[0] * DEGREE, angles[1] * DEGREE),
                                quat_from_axis(VEC3_AHEAD, angles[2] * DEGREE));
    return true;
}

static bool read_motion(const json_t *event, report_t *out) {
    float values[6];
    if (!read_numbers(event, EVENT_VALUES, 6, values))
        return false;
    out->acceleration = from_browser(values, 1);
    out->spin = from_browser(values + 3, DEGREE);
    return true;
}

static bool read_skeleton(const json_t *event, report_t *out) {
    for (int joint = 0; joint < JOINT_COUNT; joint++) {
        float place[3];
        if (!read_numbers(json_array_get(event, EVENT_VALUES + (size_t)joint), 0, 3, place))
            continue;
        out->skeleton.seen |= 1u << joint;
        out->skeleton.joints[joint] = (vec3_t){place[0], place[1], place[2]};
    }
    return true;
}

static bool read_button(const json_t *event, report_t *out) {
    out->button = gamepad_parse(word_at(event, EVENT_VALUES));
    out->down = json_is_true(json_array_get(event, EVENT_VALUES + 1));
    return out->button >= 0;
}

static bool read_touch(const json_t *event, report_t *out) {
    static const char *const names[] = {"up", "down", "left", "right", "tap", "hold", "pair", NULL};
    out->touch = TOUCH_UP + word_find(word_at(event, EVENT_VALUES), names);
    return out->touch != TOUCH_NONE;
}

static bool read_stick(const json_t *event, report_t *out) {
    float axes[2];
    if (!read_numbers(event, EVENT_VALUES, 2, axes))
        return false;
    out->right = clampf(axes[0], -1, 1);
    out->up = clampf(axes[1], -1, 1);
    return true;
}

static bool read_hand(const json_t *event, report_t *out) {
    out->hand = word_find(word_at(event, EVENT_VALUES), (const char *[]){"left", "right", NULL});
    return true;
}

static bool read_event(const json_t *event, phone_event_t *out) {
    static const struct {
        const char *name;
        report_kind_t kind;
        bool (*read)(const json_t *event, report_t *out);
    } kinds[] = {{"turn", REPORT_ORIENTATION, read_turn},
                 {"motion", REPORT_MOTION, read_motion},
                 {"body", REPORT_SKELETON, read_skeleton},
                 {"button", REPORT_BUTTON, read_button},
                 {"touch", REPORT_TOUCH, read_touch},
                 {"stick", REPORT_STICK, read_stick},
                 {"hand", REPORT_HAND, read_hand},
                 {"recentre", REPORT_RECENTRE},
                 {"gone", REPORT_GONE}};
    for (int i = 0; i < COUNT_OF(kinds); i++) {
        if (!word_equal(kinds[i].name, word_at(event, EVENT_KIND)))
            continue;
        *out = (phone_event_t){json_integer_value(json_array_get(event, EVENT_NUMBER)),
                               {kinds[i].kind}};
        return read_time(json_array_get(event, EVENT_TIME), &out->report.time) &&
               (!kinds[i].read || kinds[i].read(event, &out->report));
    }
    return false;
}

static void read_events(const json_t *events, arena_t *arena, phone_message_t *out) {
    // Room is made only for those that make sense, as a body may hold thousands that do not.
    size_t count = json_array_size(events), sensible = 0;
    for (size_t i = 0; i < count; i++)
        sensible += read_event(json_array_get(events, i), &(phone_event_t){0});
    out->events.items = ARENA_NEW(arena, phone_event_t, sensible + 1);
    for (size_t i = 0; i < count; i++)
        out->events.count +=
            read_event(json_array_get(events, i), &out->events.items[out->events.count]);
}

static bool read_message(const json_t *root, arena_t *arena, phone_message_t *out) {
    const char *name = json_string_value(json_object_get(root, "name"));
    const json_t *events = json_object_get(root, "events"), *echo = json_object_get(root, "echo");
    exchange_t *exchange = &out->exchange;
    if (!name || !name[0] || strlen(name) >= sizeof out->name || !json_is_array(events) ||
        !read_time(json_object_get(root, "opened"), &out->opened) ||
        !read_time(json_object_get(root, "sent"), &exchange->sent))
        return false;
    if (!read_time(json_array_get(echo, 0), &exchange->replied) ||
        !read_time(json_array_get(echo, 1), &exchange->heard))
        exchange->replied = 0;
    memcpy(out->name, name, strlen(name));
    out->camera = json_is_true(json_object_get(root, "camera"));
    read_events(events, arena, out);
    return true;
}

bool phone_message_read(const char *text, size_t size, arena_t *arena, phone_message_t *out) {
    *out = (phone_message_t){0};
    json_t *root = json_loadb(text, size, 0, NULL);
    bool read = read_message(root, arena, out);
    json_decref(root);
    return read;
}
