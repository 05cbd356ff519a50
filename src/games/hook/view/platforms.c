// Platforms: a bamboo floor on four ropes. Crystal on top says that it takes a hook, and a saw
// beneath that it cuts a rope.
#include "games/hook/view/shot.h"

enum { SLACK_PIECES = 6 };

#define BAMBOO COLOUR(0xd8c070, 1)
#define GREEN_BAMBOO COLOUR(0xa8b058, 1)
#define KNUCKLE COLOUR(0x6e5e2c, 1)
#define IRON COLOUR(0x2c2028, 1)

typedef struct {
    mesh_builder_t builder;
    dresser_t *dresser;
    float width, length;
} raft_t;

static void add(raft_t *raft, part_t part) {
    mesh_add(&raft->builder, &part, random_next(&raft->dresser->random));
}

static part_t borrowed(const raft_t *raft, const char *id) {
    return (part_t){PART_MODEL, models_find(raft->dresser->file, id)};
}

// Corners count round the floor.
static vec3_t corner_of(float width, float length, int corner, float y) {
    return (vec3_t){(corner + 1) & 2 ? width / 2 : -width / 2, y,
                    corner & 2 ? length / 2 : -length / 2};
}

static void add_cane(raft_t *raft, float x, float radius) {
    enum { JOINTS = 4 };
    colour_t colour = colour_lerp(BAMBOO, GREEN_BAMBOO, dresser_chance(raft->dresser, 0, 0.8f));
    float half = raft->length / 2 + dresser_chance(raft->dresser, 0, 0.2f);
    float slip = dresser_chance(raft->dresser, 0.2f, 0.8f);
    path_point_t path[2 + 3 * JOINTS] = {{{0, 0, -half}, radius}};
    for (int i = 0; i < 3 * JOINTS; i++) {
        int joint = i / 3, step = i % 3 - 1;
        float z = lerpf(-half, half, (joint + slip) / JOINTS) + 0.05f * step;
        path[i + 1] =
            (path_point_t){{0, 0, z}, radius, .colour = step ? colour : KNUCKLE, .least = 1};
    }
    path[COUNT_OF(path) - 1] = (path_point_t){{0, 0, half}, radius};
    add(raft, (part_t){PART_TUBE, .at = {x, -0.15f, 0}, .size = {1, 0.15f / radius, 1},
                       .path = {path, COUNT_OF(path)}, .sides = 6, .capped = true,
                       .shading = SHADING_SMOOTH, .colour = colour, .glow = 0.15f});
}

// A line of crystal and a row of teeth run along each edge.
static void add_edge(raft_t *raft, int corner) {
    vec3_t from = corner_of(raft->width, raft->length, corner, 0);
    vec3_t line = vec3_sub(corner_of(raft->width, raft->length, corner + 1, 0), from);
    float span = vec3_length(line), yaw = corner * -90.0f;
    add(raft, (part_t){PART_BOX, .at = vec3_along(vec3_along(from, line, 0.5f), VEC3_UP, -0.02f),
                       .turn = {0, yaw, 0}, .size = {span, 0.2f, 0.22f},
                       .colour = COLOUR(0xb4f8ff, 1), .under = CRYSTAL_CYAN, .glow = 0.9f});
    part_t teeth = borrowed(raft, "tooth");
    int count = clampi(maths_round(span / 0.9f), 2, 16);
    teeth.at = vec3_along(vec3_along(from, line, 0.5f / count), VEC3_UP, -HOOK_PLATFORM_THICKNESS);
    teeth.turn.y = yaw;
    teeth.size = (vec3_t){span / count, 0.85f, 1};
    teeth.repeat = (repeat_t){count, vec3_scale(line, 1.0f / count)};
    add(raft, teeth);
    part_t cluster = borrowed(raft, "cluster");
    cluster.at = from;
    add(raft, cluster);
}

static void add_floor(raft_t *raft) {
    int canes = clampi(maths_round(raft->width / 0.36f), 4, 40);
    for (int i = 0; i < canes; i++)
        add_cane(raft, ((i + 0.5f) / canes - 0.5f) * raft->width, 0.57f * raft->width / canes);
    add(raft, (part_t){PART_BOX, .at = {0, -0.31f, 0},
                       .size = {raft->width + 0.1f, 0.24f, raft->length + 0.1f}, .colour = IRON});
    for (int corner = 0; corner < 4; corner++)
        add_edge(raft, corner);
    // A diamond in the middle, to aim at.
    float reach = minf(minf(raft->width, raft->length) * 0.25f, 1.6f);
    path_point_t path[] = {{{0}, reach, .colour = CRYSTAL_CYAN},
                           {{0, 0.04f, 0}, reach * 0.88f, .colour = CRYSTAL_WHITE},
                           {{0}, reach * 0.76f, .colour = CRYSTAL_CYAN}};
    add(raft, (part_t){PART_LATHE, .path = {path, COUNT_OF(path)}, .sides = 4, .glow = 0.9f});
}

static int build_floor(dresser_t *dresser, const hook_platform_t *platform) {
    static const lod_recipe_t lods[] = {{25, 1}, {2000, 0.67f}};
    model_t model = {.lod_count = COUNT_OF(lods)};
    random_t start = dresser->random;
    for (int i = 0; i < COUNT_OF(lods); i++) {
        raft_t raft = {{dresser->file->models.items, lods[i].detail},
                       dresser,
                       platform->width,
                       platform->length};
        dresser->random = start;
        add_floor(&raft);
        model.lods[i] = (lod_t){mesh_finish(&raft.builder, dresser->arena), lods[i].reach};
    }
    return dresser_add_model(dresser, model);
}

static vec3_t rope_top(const hook_platform_t *platform, int corner) {
    return pose_apply(hook_pose(platform->at, platform->yaw),
                      corner_of(platform->width, platform->length, corner, platform->ropes));
}

static void place_cane(dresser_t *dresser, vec3_t from, vec3_t to, float lift) {
    vec3_t overhang = vec3_scale(vec3_unit(vec3_sub(to, from)), 0.8f);
    from = vec3_along(vec3_sub(from, overhang), VEC3_UP, lift);
    to = vec3_along(vec3_add(to, overhang), VEC3_UP, lift);
    dresser_place(dresser, instance_between(KIT_CANE, from, to, 0.24f), 0.1f);
}

void hook_dress_platforms(hook_set_t *set, dresser_t *dresser) {
    const hook_level_t *level = set->world->level;
    for (int i = 0; i < level->platforms.count; i++) {
        const hook_platform_t *platform = &level->platforms.items[i];
        set->floors[i] = build_floor(dresser, platform);
        for (int corner = 0; corner < 4; corner++) {
            vec3_t top = rope_top(platform, corner);
            place_cane(dresser, top, rope_top(platform, corner + 1), corner % 2 ? -0.2f : 0.1f);
            if (corner < 2)
                place_cane(dresser, top, rope_top(platform, corner + 2), 0.4f);
        }
    }
}

// A slack rope that is nearly upright has nowhere to hang, so it bows outward.
static void draw_rope(const shot_t *shot, const hook_platform_t *platform, int corner,
                      vec3_t foot) {
    vec3_t top = rope_top(platform, corner), from = top;
    // Less than this is the error of blending two snapshots.
    float sag = hook_sag(vec3_distance(top, foot), platform->ropes - 0.03f);
    vec3_t outward = vec3_unit(vec3_flat(vec3_sub(top, platform->at)));
    vec3_t bow = vec3_along(vec3_scale(outward, 0.5f + 0.06f * shot_wave(shot, 0.9f, corner)),
                            VEC3_UP, -0.85f);
    int pieces = sag > 0 ? SLACK_PIECES : 1;
    for (int i = 1; i <= pieces; i++) {
        float t = (float)i / pieces;
        vec3_t to = vec3_along(vec3_lerp(top, foot, t), bow, 4 * t * (1 - t) * sag);
        shot_add(shot, instance_between(KIT_ROPE, from, to, 0.09f));
        from = to;
    }
}

void hook_draw_platform(const shot_t *shot, int index) {
    const hook_platform_t *platform = &shot->set->world->level->platforms.items[index];
    if (!shot_reaches(shot, platform->at, 2 * platform->ropes + platform->width))
        return;
    vec3_t offset = shot_shift(shot, HOOK_PLATFORM, index);
    float bright = shot_targets(shot, HOOK_PLATFORM, index) && shot->transparency == 0 ? 1.25f : 1;
    draw_instance(shot->out, (instance_t){shot->set->floors[index],
                                          hook_pose(vec3_add(platform->at, offset), platform->yaw),
                                          {1, 1, 1},
                                          {bright, bright, bright, 0.8f},
                                          shot->transparency});
    for (int corner = 0; corner < 4; corner++) {
        vec3_t foot =
            vec3_add(vec3_along(rope_top(platform, corner), VEC3_UP, -platform->ropes), offset);
        draw_rope(shot, platform, corner, foot);
        shot_halo(shot, vec3_along(foot, VEC3_UP, 0.5f), 0.42f, HALO_BLUE);
    }
}

void hook_draw_ferry(const shot_t *shot, int index) {
    const hook_ferry_t *ferry = &shot->set->world->ferries.items[index];
    double seconds = shot->moment->seconds;
    pose_t pose = hook_pose(vec3_add(ferry->mover->home, mover_shift(ferry->mover, seconds)),
                            ferry->deck ? ferry->deck->yaw : ferry->wall->yaw);
    if (!mover_is_away(ferry->mover, seconds))
        draw_instance(shot->out,
                      (instance_t){shot->set->ferries[index], pose, {1, 1, 1}, {1, 1, 1, 0.8f}});
}
