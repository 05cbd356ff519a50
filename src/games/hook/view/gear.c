// The launchers, their hooks and their beams.
#include "games/hook/view/shot.h"

enum { BEAM_PIECES = 16, BEAM_PULSES = 3 };

// Where models.yaml puts these on a launcher.
#define MUZZLE ((vec3_t){0, 0, -0.24f})
#define SPOOL ((vec3_t){0, 0.058f, 0.03f})
// The scale at which its fist is a real one's size.
#define LIFE_SIZE 0.8f

typedef struct {
    vec3_t from, to;
    float sag;
    vec3_t ripple;
    float finest; // The least radius.
} beam_t;

static vec3_t beam_point(const beam_t *beam, float t) {
    vec3_t point =
        vec3_along(vec3_lerp(beam->from, beam->to, t), VEC3_UP, -4 * t * (1 - t) * beam->sag);
    return vec3_along(point, beam->ripple, sinf(t * 1.5f * TAU) * t * (1 - t));
}

// Pieces are shortest at the hand, where the beam passes close to the eye.
static float beam_share(float step) {
    return step * step * (1.6f - 0.6f * step * step);
}

// It thickens with distance, so that it is never thinner than a pixel or two.
static float beam_radius(const shot_t *shot, const beam_t *beam, vec3_t point) {
    float distance = shot_distance(shot, point);
    return maxf(beam->finest, 0.0022f * distance + 0.004f * sqrtf(distance));
}

static void draw_strand(const shot_t *shot, const beam_t *beam, sprite_t style) {
    for (int i = BEAM_PIECES; i > 0; i--) {
        sprite_t piece = style;
        piece.from = beam_point(beam, beam_share((i - 1.0f) / BEAM_PIECES));
        piece.to = beam_point(beam, beam_share((float)i / BEAM_PIECES));
        piece.radius *= beam_radius(shot, beam, vec3_lerp(piece.from, piece.to, 0.5f));
        draw_sprite(shot->out, piece);
    }
}

static void draw_pulses(const shot_t *shot, const beam_t *beam, float strength) {
    for (int i = 0; i < BEAM_PULSES; i++) {
        float step =
            1 - (float)fmod(fabs(shot->moment->seconds) * 0.9 + (double)i / BEAM_PULSES, 1);
        vec3_t point = beam_point(beam, beam_share(step));
        shot_glow(shot, point, 5 * beam_radius(shot, beam, point),
                  colour_fade(CRYSTAL_WHITE, strength), true);
    }
}

static void draw_beam(const shot_t *shot, int side, vec3_t root, vec3_t tip, float scale) {
    const hand_t *hand = &shot->hands[side];
    float length = vec3_distance(root, tip);
    float slack = hand->phase == HOOK_RETURNING ? length * 0.01f : hand->slack;
    beam_t beam = {root, tip, hook_sag(length, length + slack) * 0.7f, .finest = 0.006f * scale};
    float twang =
        hand->phase == HOOK_ATTACHED ? expf(-9 * shot_since(shot, HOOK_EVENT_ATTACH, side)) : 1;
    beam.ripple =
        quat_rotate(shot->head.rotation, (vec3_t){twang * length * 0.05f * (side ? 1 : -1), 0, 0});
    draw_strand(shot, &beam,
                (sprite_t){SPRITE_GLOW, .radius = 3.2f, colour_fade(CRYSTAL_CYAN, 0.35f)});
    draw_strand(shot, &beam, (sprite_t){SPRITE_SOLID, .radius = 1.1f, COLOUR(0x5fe6ff, 1)});
    draw_strand(shot, &beam, (sprite_t){SPRITE_SOLID, .radius = 0.55f, CRYSTAL_WHITE});
    draw_pulses(shot, &beam, hand->reel);
    vec3_t last = vec3_sub(tip, beam_point(&beam, 0.95f));
    instance_t claw = instance_at(KIT_CLAW, tip, 0, clampf(length * 0.6f, scale, 7));
    claw.pose.rotation = quat_from_angles(vec3_yaw(last), vec3_pitch(last));
    shot_add(shot, claw);
    shot_glow(shot, tip, 5 * beam_radius(shot, &beam, tip), CRYSTAL_WHITE, true);
}

// Whether the launcher is seen in depth, or goes where a real hand does.
static bool is_life_size(const shot_t *shot, int side) {
    return shot->moment->headset || shot->hands[side].tracked;
}

// Under the head, and facing its way. `offset` is for the right side, and is mirrored for the left.
static pose_t on_body(const shot_t *shot, int side, vec3_t offset) {
    vec3_t up = quat_rotate(shot->seat.rotation, VEC3_UP);
    vec3_t ear =
        quat_rotate(quat_mul(quat_inverse(shot->seat.rotation), shot->head.rotation), VEC3_RIGHT);
    quat_t turn = quat_mul(quat_from_axis(up, vec3_yaw(ear) + PI / 2), shot->seat.rotation);
    offset.x *= side == HOOK_LEFT ? -1 : 1;
    return pose_mul((pose_t){shot->head.position, turn}, (pose_t){offset, QUAT_IDENTITY});
}

// A rope that ended at a real hand would invite a pull on it, so it ends at the hip. The hook
// still leaves the muzzle and comes home to it.
static void draw_rope(const shot_t *shot, int side, vec3_t muzzle, float scale) {
    const hand_t *hand = &shot->hands[side];
    if (!is_life_size(shot, side)) {
        draw_beam(shot, side, muzzle, hand->tip, scale);
        return;
    }
    float near = hand->phase == HOOK_ATTACHED
                     ? 0
                     : smoothstep(8, 0, vec3_distance(hand->pose.position, hand->tip));
    vec3_t hip =
        on_body(shot, side, (vec3_t){0.2f, HOOK_HIP_HEIGHT - HOOK_EYE_HEIGHT, -0.08f}).position;
    draw_beam(shot, side, hip, vec3_along(hand->tip, vec3_sub(muzzle, hand->pose.position), near),
              scale);
}

void hook_draw_launcher(const shot_t *shot, int side, pose_t pose, float scale, float sun) {
    const hand_t *hand = &shot->hands[side];
    instance_t part = {KIT_LAUNCHER, pose, {scale, scale, scale}, {1, 1, 1, sun}};
    shot_add(shot, part);
    vec3_t muzzle = pose_apply(pose, vec3_scale(MUZZLE, scale));
    if (hand->phase == HOOK_IDLE) {
        part.model = KIT_CLAW;
        part.pose.position = muzzle;
        shot_add(shot, part);
    } else {
        draw_rope(shot, side, muzzle, scale);
        float flash = expf(-10 * shot_since(shot, HOOK_EVENT_FIRE, side));
        shot_glow(shot, muzzle, scale * (0.045f + 0.08f * flash), colour_fade(CRYSTAL_CYAN, 0.8f),
                  true);
    }
    // The spool turns as rope leaves it or comes home.
    float paid = hand->phase == HOOK_IDLE ? 0 : vec3_distance(shot->head.position, hand->tip);
    part.model = KIT_SPOOL;
    part.pose = (pose_t){pose_apply(pose, vec3_scale(SPOOL, scale)),
                         quat_mul(pose.rotation, quat_from_angles(0, maths_wrap(-paid * 0.5f)))};
    shot_add(shot, part);
}

// In the camera's frame: a launcher leans toward its hook, and eases back when that lets go.
static vec3_t aim_of(const shot_t *shot, int side) {
    const hand_t *hand = &shot->hands[side];
    vec3_t rest = {side == HOOK_LEFT ? 0.1f : -0.1f, 0.14f, -1};
    if (hand->phase == HOOK_IDLE)
        return rest;
    vec3_t offset =
        quat_rotate(quat_inverse(shot->head.rotation), vec3_sub(hand->tip, shot->head.position));
    float pull = 0.55f * smoothstep(1, 9, vec3_length(offset));
    offset = vec3_unit(offset);
    offset.z = minf(offset.z, -0.3f);
    return vec3_lerp(rest, offset, pull);
}

// From 0 to 1 and back, just after a shot.
static float recoil_of(const shot_t *shot, int side) {
    float t = shot_since(shot, HOOK_EVENT_FIRE, side) / 0.05f;
    return t * expf(1 - t);
}

// It is drawn small and close, within the player's own body, so that no wall cuts through it.
static void draw_on_screen(const shot_t *shot, int side, float sun) {
    const float scale = 0.4f, depth = 0.3f;
    const draw_list_t *out = shot->out;
    float half_height = depth * tanf(out->camera.fov / 2);
    float half_width = half_height * minf(out->overlay.width / out->overlay.height, 1.9f);
    float out_side = side == HOOK_LEFT ? -1 : 1, recoil = recoil_of(shot, side);
    float lag = clampf(shot->velocity.y * 0.0006f, -0.01f, 0.01f);
    vec3_t aim = aim_of(shot, side);
    vec3_t place = {out_side * half_width * 0.58f,
                    -half_height * 0.7f - lag + 0.0015f * shot_wave(shot, 0.25f, side),
                    -depth + 0.03f * recoil};
    quat_t turn = quat_mul(quat_from_angles(vec3_yaw(aim), vec3_pitch(aim) + 0.16f * recoil),
                           quat_from_axis(VEC3_AHEAD, 0.1f * out_side));
    hook_draw_launcher(shot, side, pose_mul(out->camera.pose, (pose_t){place, turn}),
                       scale * half_height / 0.21f, sun);
}

// One that is not tracked is held before the chest, and points where the eyes do.
static void draw_life_size(const shot_t *shot, int side, float sun) {
    const hand_t *hand = &shot->hands[side];
    pose_t held = hand->pose;
    if (!hand->tracked) {
        held = on_body(shot, side, (vec3_t){0.24f, -0.34f, -0.4f});
        held.rotation = quat_lerp(held.rotation, shot->head.rotation, 0.6f);
    }
    // A controller's aim starts at its nose, which is a little ahead of the fist.
    held.position = pose_apply(held, (vec3_t){0, 0, 0.12f + 0.025f * recoil_of(shot, side)});
    hook_draw_launcher(shot, side, held, LIFE_SIZE, sun);
    if (hand->tracked && shot->moment->hud)
        hook_draw_laser(shot, side, pose_apply(held, vec3_scale(MUZZLE, LIFE_SIZE)));
}

void hook_draw_hands(const shot_t *shot) {
    const hook_world_t *world = shot->set->world;
    sunlight_t sunlight = {world->collision, HOOK_LAYER_SOLID,
                           atmosphere_sunward(&world->level->atmosphere)};
    float sun = 0.5f;
    for (int i = 0; i < 4; i++) {
        vec3_t near = vec3_along(shot->head.position, vec3_from_angles(i * PI / 2, 0), 0.3f);
        sun += 0.125f * bake_sun_at(&sunlight, near);
    }
    for (int side = 0; side < HOOK_HANDS; side++)
        (is_life_size(shot, side) ? draw_life_size : draw_on_screen)(shot, side, sun);
}
