#include "games/patrol/view/barriers.h"

#include "scene/colour.h"

enum { COURSE_LIMIT = 6, COLUMN_LIMIT = 6, DUST_PUFFS = 9 };

#define BLOCK_WIDTH 0.8f // Unless that takes too many.
#define BLOCK_HEIGHT 0.42f
#define FALL_SECONDS 0.9f
#define DUST_SECONDS 2.6f

typedef struct {
    const barrier_t *barrier;
    pose_t pose;
    float harm;   // From 0 to 1.
    float fallen; // Seconds since it crumbled, or 0.
} masonry_t;

static float seconds_fallen(const moment_t *moment, int index) {
    for (int i = moment->event_count - 1; i >= 0; i--)
        if (moment->events[i].kind == PATROL_CRUMBLE && moment->events[i].subject == index)
            return maxf(moment_age(moment, &moment->events[i]), 0);
    return DUST_SECONDS;
}

static masonry_t read_masonry(const barrier_t *barrier, int index, const moment_t *moment) {
    int left =
        moment->snapshot ? moment->snapshot->marks[PATROL_MARK_BARRIERS + index] : barrier->hits;
    return (masonry_t){barrier,
                       {barrier->at, quat_from_angles(barrier->yaw * DEGREE, 0)},
                       clampf(1 - (float)left / maxf(barrier->hits, 1), 0, 1),
                       left > 0 ? 0 : seconds_fallen(moment, index)};
}

// Each block has its turn to be knocked askew and darkened, so that every hit shows.
static void loosen(instance_t *block, float harm, random_t *random) {
    float turn = random_between(random, 0, 0.9f);
    float loose = smoothstep(turn, turn + 0.1f, harm) * (0.4f + 0.6f * harm);
    vec3_t knock = vec3_scale(random_in_ball(random), loose);
    block->pose.position.z += 0.16f * knock.z;
    block->pose.rotation = quat_from_turn(vec3_scale(knock, 16));
    block->scale.x *= 1 - 0.16f * loose;
    block->scale.y *= 1 - 0.18f * loose;
    block->tint = colour_shade(block->tint, random_between(random, 0.93f, 1.07f) - 0.16f * loose);
}

// It ends as rubble that is low enough to be walked over.
static void tumble(instance_t *block, float seconds, random_t *random) {
    float share = minf(seconds / (FALL_SECONDS * random_between(random, 0.6f, 1)), 1);
    vec3_t chance = random_in_ball(random), *at = &block->pose.position;
    at->x += 0.5f * chance.x * share;
    at->z += (0.6f + 0.6f * at->y) * chance.z * share;
    at->y = lerpf(at->y, 0.05f, share * share);
    block->pose.rotation = quat_mul(quat_from_angles(3 * chance.y * share, 0.5f * chance.x * share),
                                    block->pose.rotation);
    float size = 0.5f + 0.2f * chance.y;
    block->scale = vec3_lerp(block->scale, (vec3_t){size, size / 2, 0.7f * size}, share);
}

// Every other course is set off by half a block, and so has a half at each end.
static void draw_course(const masonry_t *masonry, variants_t blocks, int course, float height,
                        draw_list_t *list) {
    vec3_t size = masonry->barrier->size;
    int columns = clampi(maths_round(size.x / BLOCK_WIDTH), 1, COLUMN_LIMIT), odd = course % 2;
    for (int i = 0; i < columns + odd; i++) {
        random_t random = {(uint64_t)(course * (COLUMN_LIMIT + 1) + i)};
        float from = maxf(i - 0.5f * odd, 0) / columns,
              to = minf(i + 1 - 0.5f * odd, columns) / columns;
        instance_t block = instance_at(
            blocks.first + random_below(&random, blocks.count),
            (vec3_t){size.x * ((from + to) / 2 - 0.5f), (course + 0.5f) * height, 0}, 0, 1);
        block.scale = (vec3_t){size.x * (to - from), height, size.z};
        loosen(&block, masonry->harm, &random);
        tumble(&block, masonry->fallen, &random);
        block.pose = pose_mul(masonry->pose, block.pose);
        draw_instance(list, block);
    }
}

// It shows in the cracks, which shots do not pass through, and goes on below the ground.
static void draw_core(const masonry_t *masonry, variants_t blocks, draw_list_t *list) {
    vec3_t size = masonry->barrier->size;
    draw_instance(list,
                  (instance_t){blocks.first,
                               {pose_apply(masonry->pose, (vec3_t){0, 0.46f * size.y - 0.5f, 0}),
                                masonry->pose.rotation},
                               {0.92f * size.x, 0.92f * size.y + 1, 0.5f * size.z},
                               colour_shade(COLOUR_PLAIN, 0.45f)});
}

static void draw_dust(const masonry_t *masonry, draw_list_t *list) {
    vec3_t size = masonry->barrier->size;
    float age = masonry->fallen / DUST_SECONDS;
    random_t random = {0};
    for (int i = 0; i < DUST_PUFFS && age < 1; i++) {
        vec3_t chance = random_in_ball(&random);
        vec3_t at = pose_apply(masonry->pose, (vec3_t){0.6f * size.x * chance.x,
                                                       size.y * (0.3f + 0.3f * chance.y) + age,
                                                       2.5f * chance.z * sqrtf(age)});
        draw_sprite(list,
                    (sprite_t){SPRITE_GLOW, at, at, 0.7f + 1.1f * sqrtf(age),
                               COLOUR(0xe8cca0, 0.7f * smoothstep(0, 0.08f, age) * (1 - age))});
    }
}

void barriers_draw(const patrol_level_t *level, variants_t blocks, const moment_t *moment,
                   draw_list_t *list) {
    for (int i = 0; i < level->barriers.count; i++) {
        masonry_t masonry = read_masonry(&level->barriers.items[i], i, moment);
        float height = masonry.barrier->size.y;
        int courses = clampi(maths_round(height / BLOCK_HEIGHT), 1, COURSE_LIMIT);
        for (int course = 0; course < courses; course++)
            draw_course(&masonry, blocks, course, height / courses, list);
        if (masonry.fallen > 0)
            draw_dust(&masonry, list);
        else
            draw_core(&masonry, blocks, list);
    }
}
