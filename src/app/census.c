#include "app/census.h"

#include "app/result.h"
#include "core/text.h"

static const char *const kinds[TRACKER_KIND_COUNT] = {"phone",  "camera", "vmc",  "dsu",
                                                      "vector", "gyro",   "file", "wii"};
static const char *const presences[] = {N_("live"), N_("quiet"), N_("gone")};
static const char *const hands[SIDE_COUNT] = {"left", "right"};
static const char *const joints[JOINT_COUNT] = {
    "head",       "left_shoulder", "right_shoulder", "left_elbow", "right_elbow",
    "left_wrist", "right_wrist",   "left_hip",       "right_hip",  "left_knee",
    "right_knee", "left_ankle",    "right_ankle"};

static const char *name_of(const gamepad_t *pad) {
    const char *name = SDL_GameControllerName(pad->controller);
    return name ? name : _("Gamepad");
}

static bool is_held(const gamepad_t *pad, int button) {
    return gamepad_has_button(button) && SDL_GameControllerGetButton(pad->controller, button);
}

static double milliseconds(int64_t time) {
    return (double)time * 1000 / SECOND;
}

// A float's last digits are noise.
static json_t *numbers_json(const float *numbers, int count) {
    json_t *list = json_array();
    for (int i = 0; i < count; i++)
        json_array_append_new(list, json_real(round(numbers[i] * 1e4) / 1e4 + 0));
    return list;
}

static json_t *vector_json(vec3_t v) {
    return numbers_json((float[]){v.x, v.y, v.z}, 3);
}

static json_t *gamepad_json(const gamepad_t *pad) {
    json_t *held = json_array();
    for (int button = 0; button < SDL_CONTROLLER_BUTTON_MAX; button++)
        if (is_held(pad, button))
            json_array_append_new(held, json_string(SDL_GameControllerGetStringForButton(button)));
    return json_pack("{s:o, s:b, s:o, s:o}", "name", json_text(name_of(pad)), "gyro",
                     SDL_GameControllerHasSensor(pad->controller, SDL_SENSOR_GYRO), "axes",
                     numbers_json(pad->axes, COUNT_OF(pad->axes)), "buttons", held);
}

static json_t *joints_json(const skeleton_t *skeleton) {
    json_t *seen = json_object();
    for (int joint = 0; joint < JOINT_COUNT; joint++)
        if (skeleton_sees(skeleton, joint))
            json_object_set_new(seen, joints[joint], vector_json(skeleton->joints[joint]));
    return seen;
}

static json_t *tracker_json(const tracker_t *tracker) {
    quat_t q = tracker->orientation;
    bool turns = tracker->turns;
    return json_pack("{s:s, s:s, s:s, s:f, s:o?, s:s?, s:b, s:o*, s:o*, s:o*, s:o*, s:o*, s:o*}",
                     "name", tracker_name(tracker).text, "kind", kinds[tracker->kind], "state",
                     presences[tracker->presence], "rate", round(tracker->rate * 10.0) / 10,
                     "delay_ms", tracker->delay ? json_real(milliseconds(tracker->delay)) : NULL,
                     "hand", tracker->hand == NO_HAND ? NULL : hands[tracker->hand], "body",
                     tracker->body, "orientation",
                     turns ? numbers_json((float[]){q.x, q.y, q.z, q.w}, 4) : NULL, "acceleration",
                     turns ? vector_json(tracker->acceleration) : NULL, "spin",
                     turns ? vector_json(tracker->spin) : NULL, "joints",
                     tracker->watches ? joints_json(&tracker->skeleton) : NULL, "steer",
                     turns ? json_real(round(tracker->steer * 100.0) / 100 + 0) : NULL, "pointer",
                     tracker->pointing ? numbers_json((float[]){tracker->x, tracker->y}, 2) : NULL);
}

static json_t *port_json(const census_t *census, int protocol) {
    const listener_t *listener = census->ports.listeners[protocol];
    const char *trouble = census->troubles[protocol].text;
    if (!listener)
        return trouble[0] ? json_pack("{s:o}", "error", json_text(trouble)) : json_null();
    listening_t status = listener_status(listener);
    return json_pack("{s:s, s:I, s:I}", "address", address_spell(status.address).text, "packets",
                     (json_int_t)status.taken, "dropped", (json_int_t)status.dropped);
}

static json_t *pairing_json(const pairer_t *pairer) {
    if (!pairer->site)
        return json_null();
    return json_pack("{s:s, s:s, s:s, s:s}", "link", pairer->link.text, "address",
                     pairer->address.text, "code", phone_site_code(pairer->site), "camera",
                     phone_site_camera(pairer->site).text);
}

static json_t *headset_json(const census_t *census) {
    if (!census->has_headset)
        return json_null();
    return json_pack("{s:o, s:b}", "name", json_text(census->headset.name), "hands",
                     census->headset.tracks_hands);
}

json_t *census_json(const census_t *census) {
    json_t *pads = json_array(), *trackers = json_array(), *ports = json_object();
    for (int i = 0; i < GAMEPAD_LIMIT; i++)
        if (census->gamepads.pads[i].controller)
            json_array_append_new(pads, gamepad_json(&census->gamepads.pads[i]));
    for (int i = 0; i < trackers_count(census->trackers); i++)
        json_array_append_new(trackers, tracker_json(trackers_at(census->trackers, i)));
    for (int i = 0; i < PROTOCOL_COUNT; i++)
        json_object_set_new(ports, protocols[i]->name, port_json(census, i));
    return json_pack("{s:o, s:o, s:o, s:o, s:o, s:o?, s:I}", "gamepads", pads, "headset",
                     headset_json(census), "trackers", trackers, "ports", ports, "pairing",
                     pairing_json(&census->pairer), "wii_error",
                     census->wii_trouble.text[0] ? json_text(census->wii_trouble.text) : NULL,
                     "dropped", (json_int_t)trackers_dropped(census->trackers));
}

static void print_gamepad(const gamepad_t *pad, FILE *out) {
    const float *axes = pad->axes;
    fprintf(out, _("  %s\n    sticks %+.2f %+.2f, %+.2f %+.2f  triggers %.2f %.2f "), name_of(pad),
            axes[0], axes[1], axes[2], axes[3], axes[4], axes[5]);
    for (int button = 0; button < SDL_CONTROLLER_BUTTON_MAX; button++)
        if (is_held(pad, button))
            fprintf(out, " %s", SDL_GameControllerGetStringForButton(button));
    fputc('\n', out);
}

static void print_turn(quat_t turn, FILE *out) {
    vec3_t top = quat_rotate(turn, VEC3_AHEAD), right = quat_rotate(turn, VEC3_RIGHT);
    fprintf(out, _("    left %+4.0f°  up %+4.0f°  rolled right %+4.0f°\n"), vec3_yaw(top) / DEGREE,
            vec3_pitch(top) / DEGREE, maths_atan2(-right.y, quat_rotate(turn, VEC3_UP).y) / DEGREE);
}

static void print_body(const skeleton_t *skeleton, FILE *out) {
    static const char *const arms[SIDE_COUNT] = {N_("left arm"), N_("right arm")};
    fprintf(out, _("    sees %d of %d joints"), __builtin_popcount(skeleton->seen), JOINT_COUNT);
    for (int side = 0; side < SIDE_COUNT; side++) {
        int shoulder = JOINT_SHOULDER + side, wrist = JOINT_WRIST + side;
        vec3_t arm = vec3_sub(skeleton->joints[wrist], skeleton->joints[shoulder]);
        if (skeleton_sees(skeleton, shoulder) && skeleton_sees(skeleton, wrist))
            fprintf(out, "  %s %+3.0f°", _(arms[side]), vec3_pitch(arm) / DEGREE);
    }
    fputc('\n', out);
}

static void print_tracker(const tracker_t *tracker, FILE *out) {
    static const char *const holders[SIDE_COUNT] = {N_("the left hand"), N_("the right hand")};
    fprintf(out, _("  %s: %s, %.0f a second"), tracker_name(tracker).text,
            _(presences[tracker->presence]), tracker->rate);
    if (tracker->delay)
        fprintf(out, _(", %.0f ms late"), milliseconds(tracker->delay));
    if (tracker->hand != NO_HAND)
        fprintf(out, ", %s", _(holders[tracker->hand]));
    fprintf(out, "%s\n", tracker->body ? _(", the body") : "");
    if (tracker->turns)
        print_turn(tracker->orientation, out);
    if (tracker->pointing)
        fprintf(out, _("    points %.0f%% across and %.0f%% down\n"), 100 * tracker->x,
                100 * tracker->y);
    if (tracker->watches)
        print_body(&tracker->skeleton, out);
}

static void print_port(const census_t *census, int protocol, FILE *out) {
    const listener_t *listener = census->ports.listeners[protocol];
    const char *title = _(protocols[protocol]->title), *trouble = census->troubles[protocol].text;
    if (listener) {
        listening_t status = listener_status(listener);
        fprintf(out, _("  %s at %s: packets taken %lld, dropped %lld\n"), title,
                address_spell(status.address).text, (long long)status.taken,
                (long long)status.dropped);
    } else {
        fprintf(out, trouble[0] ? "  %s\n" : _("  %s: off\n"), trouble[0] ? trouble : title);
    }
}

void census_print(const census_t *census, FILE *out) {
    int trackers = trackers_count(census->trackers);
    fprintf(out, gamepads_any(&census->gamepads) ? _("Gamepads\n") : _("Gamepads: none\n"));
    for (int i = 0; i < GAMEPAD_LIMIT; i++)
        if (census->gamepads.pads[i].controller)
            print_gamepad(&census->gamepads.pads[i], out);
    if (census->has_headset)
        fprintf(out, _("Headset: %s%s\n"), census->headset.name,
                census->headset.tracks_hands ? _(", which tracks bare hands") : "");
    else
        fprintf(out, _("Headset: none\n  %s\n"), census->no_headset.text);
    fprintf(out, trackers ? _("Trackers\n") : _("Trackers: none\n"));
    for (int i = 0; i < trackers; i++)
        print_tracker(trackers_at(census->trackers, i), out);
    if (census->wii_trouble.text[0])
        fprintf(out, "  %s\n", census->wii_trouble.text);
    fprintf(out, _("Network\n"));
    for (int i = 0; i < PROTOCOL_COUNT; i++)
        print_port(census, i, out);
    if (!census->pairer.site)
        fprintf(out, _("  Phones: off. --listen pairs them.\n"));
}
