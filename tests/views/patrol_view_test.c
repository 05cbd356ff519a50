// What is seen and heard of Patrol's people, rifle and voices.
#include "audio/mixer.h"
#include "games/patrol/view/scene.h"
#include "rules/skirmish.h"

#include <stdio.h>

#define FOLDER PROJECT_FOLDER "/content/patrol"
#define LEVEL                                                                               \
    ONE_START "drill: true\n"                                                               \
              "ally_areas: [{at: [0, 0, 60]}]\nenemy_areas: [{at: [0, 0, -60]}]\n"          \
              "people: [{team: ally, role: commander, at: [4, 0, 0]}, {at: [0, 0, -90]}]\n" \
              "triggers: [{actions: [{do: say, speaker: commander,\n"                       \
              "  text: 'Stand still and listen to me now, and then fire with {fire}.'}]}]\n"

enum { COMMANDER, FOE };

static struct {
    arena_t arena;
    skirmish_t *skirmish;
    patrol_world_t world; // It has room for the largest crowd.
    const troops_t *troops;
    scenery_t scenery;
    snapshot_t snapshot;
    event_t events[200];
    moment_t moment;
    draw_list_t list;
} yard;

static int open_yard(void **unused) {
    (void)unused;
    yard.skirmish = skirmish_open(LEVEL, "", "allies: 1\nenemies: 1", 1);
    skirmish_hold(yard.skirmish, 0, 0.1f);
    yard.world = *yard.skirmish->theatre.world;
    dresser_t dresser = {&yard.arena,
                         .sunlight = {yard.world.land->collision, LAND_SOLID, VEC3_UP}};
    fault_t fault;
    yard.troops = troops_build(&yard.world, FOLDER, &dresser, &fault);
    dresser_finish(&dresser, &yard.scenery);
    snapshot_shape_t shape = patrol_game.shape;
    yard.snapshot = snapshot_make((snapshot_shape_t){shape.poses + AGENT_LIMIT,
                                                     shape.values + AGENT_LIMIT * AGENT_VALUE_COUNT,
                                                     shape.marks + AGENT_LIMIT},
                                  &yard.arena);
    return !yard.troops;
}

static int close_yard(void **unused) {
    (void)unused;
    skirmish_close(yard.skirmish);
    arena_free(&yard.arena);
    return 0;
}

static int reset(void **unused) {
    (void)unused;
    yard.world.agent_count = yard.skirmish->theatre.world->agent_count;
    patrol_game.snapshot(yard.skirmish->run.state, &yard.world, &yard.snapshot);
    yard.snapshot.tick = 10 * TICK_RATE;
    yard.moment = (moment_t){&yard.snapshot, 10, yard.events, .fov = DEFAULT_FOV, .hud = true};
    return 0;
}

static void happen(int kind, int subject, vec3_t place, float value) {
    yard.events[yard.moment.event_count++] =
        (event_t){kind, subject, place, value, yard.snapshot.tick};
}

static void pass(int ticks) {
    yard.snapshot.tick += (uint32_t)ticks;
    yard.moment.seconds = (double)yard.snapshot.tick / TICK_RATE;
}

static const draw_list_t *draw(void) {
    draw_begin(&yard.list, 1280, 720);
    float zoom = troops_zoom(&yard.world, &yard.moment);
    yard.list.camera =
        (camera_t){yard.snapshot.poses[PATROL_POSE_HEAD], 2 * atanf(tanf(DEFAULT_FOV / 2) / zoom)};
    troops_draw(yard.troops, &yard.moment, &yard.list);
    return &yard.list;
}

static cue_list_t *hear(int fresh) {
    static cue_list_t list;
    list = (cue_list_t){0};
    patrol_hear(&yard.world, &yard.moment, fresh, &list);
    return &list;
}

static const cue_t *find(const cue_list_t *list, const char *sound) {
    for (int i = 0; i < list->count; i++)
        if (strcmp(list->cues[i].sound, sound) == 0)
            return &list->cues[i];
    return NULL;
}

static bool shows(const char *words) {
    const overlay_t *overlay = &draw()->overlay;
    for (int at = 0; at < overlay->text_size; at += (int)strlen(overlay->text + at) + 1)
        if (strstr(overlay->text + at, words))
            return true;
    return false;
}

static const mesh_t *still(int dress, int which) {
    return &yard.scenery.models.items[yard.troops->stills[dress] + which].lods[0].mesh;
}

// A silhouette from one side, in the pixels that a figure has at 80 m on a screen of 720 rows.
enum { COLUMNS = 12, ROWS = 16, FINENESS = 4 };
#define PIXEL 0.156f

typedef struct {
    float cover[ROWS][COLUMNS];
} silhouette_t;

static bool covers(const mesh_t *mesh, vec3_t across, float x, float y) {
    for (int i = 0; i < mesh->index_count; i += 3) {
        int sides = 0;
        for (int k = 0; k < 3; k++) {
            vec3_t a = mesh->vertices[mesh->indices[i + k]].position;
            vec3_t b = mesh->vertices[mesh->indices[i + (k + 1) % 3]].position;
            sides += (vec3_dot(a, across) - x) * (b.y - y) > (vec3_dot(b, across) - x) * (a.y - y);
        }
        if (sides == 3)
            return true;
    }
    return false;
}

static silhouette_t silhouette(const mesh_t *mesh, float yaw) {
    silhouette_t shape = {0};
    for (int y = 0; y < ROWS * FINENESS; y++)
        for (int x = 0; x < COLUMNS * FINENESS; x++)
            if (covers(mesh, vec3_from_angles(yaw, 0),
                       PIXEL * ((x + 0.5f) / FINENESS - COLUMNS / 2.0f),
                       PIXEL * (y + 0.5f) / FINENESS))
                shape.cover[y / FINENESS][x / FINENESS] += 1.0f / (FINENESS * FINENESS);
    return shape;
}

// The share of what either covers that the other does not.
static float unlikeness(const silhouette_t *a, const silhouette_t *b) {
    float both = 0, either = 0;
    for (int y = 0; y < ROWS; y++)
        for (int x = 0; x < COLUMNS; x++) {
            both += minf(a->cover[y][x], b->cover[y][x]);
            either += maxf(a->cover[y][x], b->cover[y][x]);
        }
    return 1 - both / either;
}

TEST(the_sides_differ_in_shape_from_afar) {
    for (int side = 0; side < 3; side++) {
        silhouette_t shapes[TEAM_COUNT];
        for (int team = 0; team < TEAM_COUNT; team++)
            shapes[team] = silhouette(still(team, STILL_STAND), side * PI / 4);
        for (int team = 0; team < TEAM_COUNT; team++)
            assert_between(unlikeness(&shapes[team], &shapes[(team + 1) % TEAM_COUNT]), 0.25, 1);
    }
}

// A rifle, an elbow or a pennant may stick out.
TEST(figures_fill_the_shape_that_shots_meet) {
    for (int dress = 0; dress < DRESS_COUNT; dress++)
        for (int low = 0; low < 2; low++) {
            const rig_t *rig = yard.troops->people[dress];
            const mesh_t *mesh = still(dress, low ? STILL_CROUCH : STILL_STAND);
            const binding_t *bindings = rig->bindings[rig->model.lod_count - 1];
            float top = 0, widest = 0;
            for (int i = 0; i < mesh->vertex_count; i++) {
                int bone = bindings[i].bones[0];
                if (bone != rig_bone(rig, "head") && bone != rig_bone(rig, "chest"))
                    continue;
                top = maxf(top, mesh->vertices[i].position.y);
                widest = maxf(widest, fabsf(mesh->vertices[i].position.x));
            }
            assert_near(top, low ? CROUCHING_HEIGHT : STANDING_HEIGHT, 0.06);
            assert_between(widest, 0.12, PERSON_RADIUS + 0.1);
        }
}

TEST(a_foot_on_the_ground_stays_where_it_is) {
    const rig_t *rig = yard.troops->people[TEAM_ENEMY];
    const soldiery_t *agents = &yard.world.tuning->agents;
    int foot = rig_bone(rig, "foot");
    for (int kind = 0; kind < 4; kind++) {
        person_t person = {.look.doing = DOING_WALKING,
                           .speed = kind & 1 ? agents->run : agents->walk,
                           .low = kind & 2 ? 0.5f : 0};
        vec3_t before = {0, 1, 0};
        int planted = 0;
        for (int i = 0; i < 250; i++) {
            person.walked = 0.02f * i;
            stance_t stance = person_stance(rig, &person, i / 60.0);
            vec3_t place =
                vec3_along(stance_bone(rig, &stance, foot).position, VEC3_AHEAD, person.walked);
            if (maxf(place.y, before.y) < rig->bones[foot].at.y + 0.001f) {
                assert_between(vec3_distance(place, before), 0, 0.002);
                planted++;
            }
            before = place;
        }
        assert_between(planted, 60, 160);
    }
}

TEST(the_largest_crowd_fits_and_none_of_it_is_lost) {
    yard.world.agent_count = AGENT_LIMIT;
    yard.snapshot.marks[PATROL_MARK_DEAD] = true; // It leaves the rifle out of the count.
    for (int role = ROLE_SOLDIER; role <= ROLE_BOARD; role += ROLE_BOARD) {
        for (int i = 0; i < AGENT_LIMIT; i++) {
            yard.snapshot.poses[PATROL_POSE_AGENTS + i] =
                (pose_t){{0.1f * (i % 40) - 2, 2, -4 - 0.005f * i}, QUAT_IDENTITY};
            yard.snapshot.marks[PATROL_MARK_AGENTS + i] =
                agent_look_pack((agent_look_t){i % TEAM_COUNT, role, DOING_RUNNING});
        }
        const draw_list_t *list = draw();
        int figures = list->fresh.count + list->sprite_count;
        for (int i = 0; i < list->instance_count; i++)
            figures += list->instances[i].model >= yard.troops->stills[0];
        assert_int_equal(list->dropped, 0);
        assert_int_equal(figures, AGENT_LIMIT);
        assert_between(list->instance_count, 0, DRAW_INSTANCE_LIMIT - 300); // For the land's.
    }
}

TEST(the_scope_narrows_only_a_screen_whose_middle_it_points_at) {
    float zoom = yard.world.tuning->rifle.zoom;
    yard.snapshot.values[PATROL_VALUE_SCOPE] = 1;
    assert_near(troops_zoom(&yard.world, &yard.moment), zoom, 1e-4);
    assert_near(draw()->lens.zoom, 0, 0);
    yard.moment.headset = true;
    assert_near(troops_zoom(&yard.world, &yard.moment), 1, 0);
    assert_near(draw()->lens.zoom, zoom, 0);
    assert_near(yard.list.aim_distance, 60, 31); // At one of those who stand ahead.
    yard.moment.headset = false;
    quat_t aside = yard.snapshot.poses[PATROL_POSE_RIFLE].rotation = quat_from_angles(0.3f, 0.1f);
    assert_near(troops_zoom(&yard.world, &yard.moment), 1, 0);
    assert_near(draw()->lens.zoom, zoom, 0);
    yard.snapshot.values[PATROL_VALUE_SCOPE] = 0;
    happen(PATROL_SHOT, -1, (vec3_t){0, 0, -9}, 0);
    assert_near(draw()->lens.zoom, 1, 0);
    assert_near(quat_angle(yard.list.lens.pose.rotation, aside), 0, 1e-3);
}

TEST(however_fast_the_rifle_fires_it_flashes_twice_a_second) {
    int flashes = 0;
    bool lit = false;
    for (int tick = 0; tick < 3 * TICK_RATE; tick++, pass(1)) {
        if (tick % 10 == 0)
            happen(PATROL_SHOT, -1, (vec3_t){0, 0, -9}, 0);
        bool was_lit = lit;
        lit = false;
        for (int i = draw()->sprite_count; i-- > 0;)
            lit |= yard.list.sprites[i].kind == SPRITE_LEAF;
        flashes += lit && !was_lit;
    }
    assert_int_equal(flashes, 6);
}

TEST(a_line_is_spoken_from_its_speaker_and_shown_with_the_devices_buttons) {
    control_names_t names = {0};
    for (int i = 0; i < patrol_game.control_count; i++)
        snprintf(names.names[i], sizeof names.names[i], "the %s lever",
                 patrol_game.controls[i].name);
    yard.moment.controls = &names;
    speech_cue_t speech = hear(0)->speech;
    assert_int_equal(speech.line, 1);
    assert_contains(speech.text, "fire with the fire lever.");
    assert_true(speech.placed && speech.place.x > 3 && speech.accent == ACCENT_WOMAN);
    assert_true(shows("Commander: Stand still") && shows("fire with the fire lever."));
    assert_true(shows("Enemies left: 2"));
    yard.snapshot.marks[PATROL_MARK_LINE] = 0;
    assert_null(hear(0)->speech.text);
}

TEST(shouts_and_remarks_give_way_to_a_line) {
    happen(PATROL_SHOUT, COMMANDER, (vec3_t){4, 3, 0}, SHOUT_COVER);
    happen(PATROL_EMPTY, -1, (vec3_t){0}, 0);
    pass(TICK_RATE / 2);
    assert_true(!find(hear(0), "shout-cover") && !find(hear(0), "out-of-rounds"));
    yard.snapshot.marks[PATROL_MARK_LINE] = 0;
    assert_true(find(hear(0), "shout-cover")->placed && find(hear(0), "out-of-rounds"));
}

TEST(menus_and_results_have_music_and_play_has_wind) {
    assert_true(!hear(0)->music && find(hear(0), "wind"));
    yard.moment.seconds += 3;
    assert_string_equal(hear(0)->music, "debrief");
    yard.moment.snapshot = NULL;
    assert_string_equal(hear(0)->music, "menu");
}

// In decibels.
static double mix(mixer_t *mixer, float seconds) {
    enum { FRAMES = MIXER_RATE / 20 };
    static float frames[2 * FRAMES];
    double sum = 1e-12;
    int blocks = maths_round(20 * seconds);
    for (int block = 0; block < blocks; block++) {
        mixer_play(mixer, hear(0));
        mixer_render(mixer, frames, FRAMES);
        for (int i = 0; i < COUNT_OF(frames); i++)
            sum += frames[i] * frames[i];
    }
    return 10 * log10(sum / (blocks * COUNT_OF(frames)));
}

// With a steady hum for the wind, and with shouts of its own.
static mixer_t *open_mixer(void) {
    const char *path = scratch_file(
        "sounds.yaml",
        "kind: sounds\nsounds:\n"
        "  - {id: wind, group: ambience, level: -30, loop: 1, reverb: 0, layers: [{}]}\n"
        "  - {id: shout-cover, level: -14, near: 9, reverb: 0, says: [{text: 'Get down behind "
        "it!', voice: man}]}\n");
    fault_t fault;
    mixer_t *mixer = mixer_open(MIXER_TO_MEMORY, &fault);
    assert_true(mixer && mixer_load(mixer, path, &fault));
    return mixer;
}

TEST(in_the_mix_a_line_ducks_the_wind_silences_a_shout_and_can_be_cut) {
    mixer_t *mixer = open_mixer();
    int32_t *line = &yard.snapshot.marks[PATROL_MARK_LINE];
    *line = 0;
    mix(mixer, 0.3f);
    double wind = mix(mixer, 0.2f);
    happen(PATROL_SHOUT, COMMANDER, (vec3_t){4, 3, 0}, SHOUT_COVER);
    assert_between(mix(mixer, 0.3f), wind + 6, 0);
    // So faint that only what it does to the rest is measured.
    mixer_set_volume(mixer, GROUP_SPEECH, 0.01f);
    *line = 1;
    mix(mixer, 0.3f);
    assert_near(mix(mixer, 0.3f), wind - 8, 0.5);
    mixer_set_volume(mixer, GROUP_SPEECH, 1);
    assert_between(mix(mixer, 0.5f), wind + 6, 0);
    *line = yard.moment.event_count = 0;
    mix(mixer, 0.05f);
    assert_between(mix(mixer, 0.2f), wind - 9, wind);
    mix(mixer, 1.1f);
    assert_near(mix(mixer, 0.2f), wind, 0.2);
    assert_int_equal(mixer_heard(mixer), 0);
    mixer_close(mixer);
}

static float any_number(random_t *random) {
    static const float odd[] = {0, 1, -1, 0.5f, 4e6f, -4e6f, NAN, INFINITY};
    int pick = random_below(random, 3 * COUNT_OF(odd));
    return pick < COUNT_OF(odd) ? odd[pick] : random_between(random, -9, 9);
}

static int32_t any_whole(random_t *random) {
    return random_below(random, 5) ? random_below(random, 5) - 1 : (int32_t)random_next(random);
}

static void scramble(random_t *random) {
    snapshot_t *snapshot = &yard.snapshot;
    for (int i = 0; i < 6; i++) {
        float *pose = &snapshot->poses[random_below(random, PATROL_POSE_AGENTS + 4)].position.x;
        pose[random_below(random, 7)] = any_number(random);
        snapshot->values[random_below(random, PATROL_VALUE_AGENTS + 4 * AGENT_VALUE_COUNT)] =
            any_number(random);
        snapshot->marks[random_below(random, PATROL_MARK_BARRIERS)] = any_whole(random);
        snapshot->marks[PATROL_MARK_AGENTS + random_below(random, 4)] = random_below(random, 256);
    }
    for (int i = 0; i < 40; i++, pass(random_below(random, 4))) {
        vec3_t place = random_in_ball(random);
        (&place.x)[i % 3] = any_number(random);
        int kind = i ? random_below(random, PATROL_EVENT_END) : any_whole(random),
            who = any_whole(random);
        happen(kind, who, place, any_number(random));
    }
    yard.moment.headset = random_below(random, 2);
}

TEST(any_snapshot_and_any_events_are_safe_and_name_only_sounds_that_exist) {
    const recipes_t *recipes = recipes_load(FOLDER "/sounds.yaml", &yard.arena, &(fault_t){0});
    random_t random = {1};
    for (int i = 0; i < 200 * sweep_seeds(10); i++) {
        reset(NULL);
        scramble(&random);
        assert_int_equal(draw()->dropped, 0);
        const cue_list_t *list = hear(yard.moment.event_count);
        for (int k = 0; k < list->count; k++) {
            bool known = false;
            for (int own = 0; own < recipes->sounds.count; own++)
                known |= strcmp(recipes->sounds.items[own].id, list->cues[k].sound) == 0;
            assert_true(known);
        }
    }
}

#define IN_YARD(test) cmocka_unit_test_setup(test, reset)

int main(void) {
    mixer_prepare();
    const struct CMUnitTest tests[] = {
        IN_YARD(the_sides_differ_in_shape_from_afar),
        IN_YARD(figures_fill_the_shape_that_shots_meet),
        IN_YARD(a_foot_on_the_ground_stays_where_it_is),
        IN_YARD(the_largest_crowd_fits_and_none_of_it_is_lost),
        IN_YARD(the_scope_narrows_only_a_screen_whose_middle_it_points_at),
        IN_YARD(however_fast_the_rifle_fires_it_flashes_twice_a_second),
        IN_YARD(a_line_is_spoken_from_its_speaker_and_shown_with_the_devices_buttons),
        IN_YARD(shouts_and_remarks_give_way_to_a_line),
        IN_YARD(menus_and_results_have_music_and_play_has_wind),
        IN_YARD(in_the_mix_a_line_ducks_the_wind_silences_a_shout_and_can_be_cut),
        IN_YARD(any_snapshot_and_any_events_are_safe_and_name_only_sounds_that_exist),
    };
    return cmocka_run_group_tests(tests, open_yard, close_yard);
}
