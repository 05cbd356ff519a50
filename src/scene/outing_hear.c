#include "scene/outing_view.h"

enum { LOOP_WIND = 1, LOOP_RING, LOOP_HOOVES, HOOF_LOOPS = 64, HOOVES_HEARD = 2 };

static const char *hoof_sound(const land_t *land, vec3_t feet) {
    if (mount_wades(feet))
        return "hoof-water";
    bool hard = grid_at(&land->roads, feet) < 0 || feet.y > land_floor(land, feet) + 0.2f;
    return hard ? "hoof-road" : "hoof-grass";
}

// How many times a hoof has come down. These are the gaits of the horse in characters.yaml, whose
// rig is not built for hearing.
static int footfalls(const outing_t *outing) {
    static const struct {
        float speed, stride, steps[4];
    } gaits[] = {{0, 1.4f, {0.25f, 0.75f, 0, 0.5f}},
                 {2.2f, 2.6f, {0, 0.5f, 0.5f, 0}},
                 {5.5f, 5.2f, {0.34f, 0.48f, 0, 0.13f}}};
    int gait = (outing->speed >= gaits[1].speed) + (outing->speed >= gaits[2].speed), count = 0;
    for (int hoof = 0; hoof < 4; hoof++)
        count += (int)(outing->paced / gaits[gait].stride + 1 - gaits[gait].steps[hoof]);
    return count;
}

// A footfall has a number of its own, so it is heard once however many moments name it.
static void hear_hooves(const outing_t *outing, cue_list_t *list) {
    if (outing->aloft > 0.5f || outing->speed < 0.4f)
        return;
    const char *sound = hoof_sound(outing->circuit->kingdom.land, outing->horse.position);
    int latest = footfalls(outing);
    for (int fall = latest; fall > latest - HOOVES_HEARD && fall >= 0; fall--)
        cue_add(list, (cue_t){sound, LOOP_HOOVES + fall % HOOF_LOOPS,
                              .gain = lerpf(0.45f, 1, smoothstep(0, 12, outing->speed)),
                              .seed = (uint32_t)fall});
}

static void hear_stroke(const event_t *event, cue_list_t *list) {
    float size = clampf(event->value, 0, 1);
    bool both = event->subject != SIDE_LEFT && event->subject != SIDE_RIGHT;
    vec3_t place = {both ? 0 : 2.0f * event->subject - 1, -0.3f, -0.6f};
    cue_add(list, (cue_t){"stroke", .placed = true, .carried = true, .place = place,
                          .gain = size * (both ? 1 : 0.7f), .pitch = 1.25f - 0.3f * size,
                          .seed = event->tick + (uint32_t)event->subject});
    for (int side = 0; side < SIDE_COUNT; side++)
        if (both || side == event->subject)
            cue_pulse(list, side, (pulse_t){0.5f * size, 0.08f});
}

// Rings chime their way up a scale, to its top at the last.
static float ring_pitch(const circuit_t *circuit, int ring) {
    static const float semitones[] = {-5, -3, 0, 2, 4, 7, 9, 12};
    int last = circuit->course.count - 1;
    int step = last > 0 ? clampi(ring, 0, last) * (COUNT_OF(semitones) - 1) / last : 0;
    return exp2f(semitones[step] / 12);
}

static void hear_event(const circuit_t *circuit, const event_t *event, cue_list_t *list) {
    cue_t cue = {.gain = 1, .seed = event->tick};
    switch (event->kind) {
    case CIRCUIT_EVENT_STROKE:
        hear_stroke(event, list);
        return;
    case CIRCUIT_EVENT_FADE:
        cue.sound = "return";
        break;
    case EVENT_CHECKPOINT:
        cue.sound = "ring";
        cue.pitch = ring_pitch(circuit, event->subject);
        break;
    case CIRCUIT_EVENT_LAND:
    case CIRCUIT_EVENT_BUMP:
        cue.sound = event->kind == CIRCUIT_EVENT_BUMP ? "bump"
                    : mount_wades(event->place)       ? "splash"
                                                      : "land";
        cue.gain = clampf(0.3f + event->value / 12, 0, 1);
        break;
    default:
        return;
    }
    cue_add(list, cue);
    for (int side = 0; side < SIDE_COUNT; side++)
        cue_pulse(list, side, (pulse_t){0.7f * cue.gain, 0.12f});
}

void outing_hear(const void *world, const moment_t *moment, int fresh, cue_list_t *list) {
    const circuit_t *circuit = world;
    outing_t outing = outing_read(circuit, moment);
    list->listener = outing_camera(&outing).pose;
    pageant_hear(&circuit->kingdom, moment, fresh, list);
    if (!moment->snapshot)
        return;
    for (int i = moment->event_count - fresh; i < moment->event_count; i++)
        hear_event(circuit, &moment->events[i], list);
    float rush = smoothstep(3, 28, outing.speed);
    cue_add(list, (cue_t){"wind", LOOP_WIND, .gain = rush, .pitch = 0.7f + 0.6f * rush});
    hear_hooves(&outing, list);
    if (circuit_next(circuit, outing.ring))
        cue_add(list, (cue_t){"shimmer", LOOP_RING, true,
                              .place = circuit_place(circuit, outing.ring + 1, moment->seconds),
                              .gain = 1});
}
