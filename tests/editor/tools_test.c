// The editor's tools, with no window: each is judged by what the loader and the rules make of it.
#include "editor/bounds.h"
#include "editor/brush.h"
#include "editor/colliders.h"
#include "editor/groups.h"
#include "editor/links.h"
#include "editor/prefabs.h"
#include "editor/sculpt.h"
#include "editor/trails.h"
#include "editor/values.h"
#include "games/games.h"
#include "games/hook/level.h"
#include "record/recorder.h"
#include "support/test.h"

#include <stdlib.h>

#define TOOLS(test) cmocka_unit_test_teardown(test, clear)
#define LAND                                                                               \
    "kind: land\ntour: [[0, 0, 0], [0, 0, 0]]\nsorts: [{id: oak}, {id: elm}, {id: hut}]\n" \
    "terrain:\n  tiles: 4\n"
#define FOREST "kind: hook-level\ntitle: A\ncheckpoints: [{at: [0, 0, 0]}, {at: [0, 0, -9]}]\n"

static workshop_t workshop;
static arena_t arena;
static fault_t fault;

static int clear(void **unused) {
    (void)unused;
    workshop_free(&workshop);
    arena_free(&arena);
    return 0;
}

static const schema_t *schema_of(const char *game) {
    int i = 0;
    while (strcmp(games[i]->name, game) != 0)
        i++;
    return games[i]->level_schema;
}

static source_t source_of(const char *text) {
    return (source_t){"a.yaml", text, strlen(text)};
}

static void open_text(const char *text, const schema_t *schema) {
    workshop_add(&workshop, document_open(source_of(text), &fault), schema);
}

static const char *open_start(const char *game) {
    source_t file;
    assert_true(file_read(arena_format(&arena, PROJECT_FOLDER "/content/%s/start.yaml", game),
                          1 << 20, &arena, &file, &fault));
    open_text(file.text, schema_of(game));
    return file.text;
}

static const char *text(void) {
    return document_text(workshop.folios[0].document, &arena).text;
}

static content_t load(const char *yaml, const schema_t *schema) {
    content_t content = {0};
    if (!content_parse(schema, source_of(yaml), (settings_t){0}, &arena, &content, &fault))
        fail_msg("%s\n%s", fault.text, yaml);
    return content;
}

static const land_t *land(void) {
    content_t content = load(text(), &land_schema);
    assert_true(land_check(&content, &fault));
    return land_build(content.root, &arena);
}

static const hook_level_t *forest(const char *yaml) {
    return load(yaml, schema_of("hook")).root;
}

static int object_near(const char *list, float x, float z) {
    for (int i = 0; i < workshop.objects.count; i++) {
        const object_t *object = &workshop.objects.items[i];
        if (object_stands(object) && object->list && strcmp(object->list->key, list) == 0 &&
            flat_distance(object->at, (vec3_t){x, 0, z}) < 0.5f)
            return i;
    }
    fail_msg("no %s at %g, %g:\n%s", list, x, z, text());
    return -1;
}

static void choose(const char *list, float x, float z) {
    workshop_select(&workshop, object_near(list, x, z), true);
}

static void undo_all_to(const char *original) {
    while (workshop_undo(&workshop))
        continue;
    assert_string_equal(text(), original);
}

TEST(scenery_is_painted_one_to_a_cell_and_apart_and_is_erased_by_sort) {
    const char *original = LAND "roads: [{points: [[-99, 0, 0], [99, 0, 0]]}]\n"
                                "props:\n  - {sort: hut, at: [10, 0, 10]} # Mine\n";
    for (int seed = 0; seed < sweep_seeds(20); seed++) {
        open_text(original, &land_schema);
        stuffs_t stuffs = stuffs_list(&workshop, land(), &arena);
        brush_t brush = {{stuffs.items, 2}, 40, 8, 5, (uint64_t)seed, land()};
        int count = brush_paint(&workshop, &brush, (vec3_t){0});
        assert_between(count, 30, 80);
        assert_int_equal(brush_paint(&workshop, &brush, (vec3_t){0}), 0);
        brush.seed += 100;
        count += brush_paint(&workshop, &brush, (vec3_t){0});
        const prop_t *props = land()->props.items;
        for (int i = 1; i <= count; i++) {
            assert_between(flat_distance(props[i].at, (vec3_t){0}), 0, 40);
            assert_true(fabsf(props[i].at.z) > 3 && props[i].sort < 2);
            for (int j = 0; j < i; j++) {
                assert_true(flat_distance(props[i].at, props[j].at) >= 5);
                assert_false(floorf(props[i].at.x / 8) == floorf(props[j].at.x / 8) &&
                             floorf(props[i].at.z / 8) == floorf(props[j].at.z / 8));
            }
        }
        assert_int_equal(brush_erase(&workshop, &brush, (vec3_t){0}), count);
        assert_string_equal(text(), original);
        clear(NULL);
    }
}

TEST(any_number_of_strokes_shape_the_ground_in_the_same_few_lines) {
    open_text(LAND, &land_schema);
    sculpt_t stroke = {0};
    for (int i = 0; i < 12; i++) {
        sculpt_begin(&stroke, &land()->heights, (vec3_t){0});
        sculpt_dab(&stroke, i < 10 ? SCULPT_RAISE : SCULPT_LOWER, (vec3_t){20, 0, -8}, 10, 1);
        sculpt_write(&stroke, &workshop);
        workshop_commit(&workshop);
    }
    const land_t *built = land();
    assert_near(grid_at(&built->heights, (vec3_t){20, 0, -8}), 13, 1e-4);
    assert_near(grid_at(&built->heights, (vec3_t){32, 0, -8}), 5, 0);
    assert_int_equal(built->plan->terrain.sculpt.count, 5);
    assert_contains(text(), "\n    - {row: -2, column: 3, rises: [80, 520, 800, 520, 80]}\n");

    sculpt_begin(&stroke, &built->heights, (vec3_t){99, 0, 0});
    sculpt_dab(&stroke, SCULPT_LEVEL, (vec3_t){20, 0, -8}, 200, 50);
    sculpt_write(&stroke, &workshop);
    assert_int_equal(land()->plan->terrain.sculpt.count, 0);
    sculpt_end(&stroke);
    undo_all_to(LAND);
}

static void count_near_the_middle(void *count, vec3_t from, vec3_t to) {
    (void)to;
    *(int *)count += fabsf(vec3_length(from) - 10) < 1.5f;
}

TEST(bounds_are_painted_as_the_rules_read_them) {
    open_start("race");
    boundary_t bounds = {0};
    bounds_survey(&bounds, &workshop);
    assert_true(bounds_dab(&bounds, &workshop, BOUNDS_IN, (vec3_t){0, 0, 40}, 5));
    assert_int_equal(bounds.track.patches.count, 0);
    bounds_dab(&bounds, &workshop, BOUNDS_IN, (vec3_t){0}, 4);
    bounds_dab(&bounds, &workshop, BOUNDS_IN, (vec3_t){0}, 10);
    bounds_dab(&bounds, &workshop, BOUNDS_OUT, (vec3_t){30, 0, 50}, 4);
    assert_contains(text(), "bounds:\n  - {at: [0, 0, 0], radius: 10}\n  - {at: [30, 0, 50], "
                            "radius: 4, out: true}");
    int lines = 0;
    bounds_trace(&bounds, count_near_the_middle, &lines);
    assert_between(lines, 35, 60);
    bounds_dab(&bounds, &workshop, BOUNDS_ERASE, (vec3_t){1, 0, 0}, 2);
    lines = 0;
    bounds_trace(&bounds, count_near_the_middle, &lines);
    assert_int_equal(lines, 0);
    bounds_free(&bounds);
}

static int count_links(link_kind_t kind) {
    links_t links = {0};
    int count = 0;
    links_find(&workshop, &links);
    for (int i = 0; i < links.count; i++)
        count += links.items[i].kind == kind;
    free(links.items);
    return count;
}

static void add_after(const char *list, vec3_t at, int before, bool branch) {
    rack_t rack = {0, NULL, field_named(workshop.folios[0].schema, list, FIELD_LIST)};
    element_t *item = arrange_add(&workshop, rack, at, "",
                                  before < 0 ? NULL : workshop.objects.items[before].item);
    assert_true(element_holds(links_adopt(&workshop, item, before, branch)));
    workshop_commit(&workshop);
}

static void delete_at(const char *list, float x, float z) {
    workshop_select_none(&workshop);
    choose(list, x, z);
    arrange_delete(&workshop);
    workshop_commit(&workshop);
}

static bool track_is_sound(void) {
    const schema_t *schema = schema_of("race");
    content_t content = load(text(), schema);
    char *nodes = (char *)content.root + field_named(schema, "nodes", FIELD_LIST)->offset;
    return track_build((track_t *)(nodes - offsetof(track_t, nodes)), &content, &arena, &fault);
}

TEST(nodes_and_lap_checkpoints_link_themselves_and_mend_and_show_their_breaks) {
    const char *original = open_start("race");
    assert_int_equal(count_links(LINK_PLAIN), 13);
    add_after("checkpoints", (vec3_t){0, 0, -40}, object_near("checkpoints", 80, 0), false);
    add_after("nodes", (vec3_t){-25, 0, -55}, object_near("nodes", 0, -40), true);
    add_after("nodes", (vec3_t){-40, 0, -52}, object_near("nodes", -25, -55), false);
    assert_int_equal(count_links(LINK_PLAIN), 17);
    assert_true(track_is_sound() && count_links(LINK_BROKEN) == 0);

    int fork = object_near("nodes", 0, -40), branch = object_near("nodes", -25, -55);
    assert_true(links_toggle(&workshop, fork, branch, &fault));
    assert_true(!track_is_sound() && count_links(LINK_BROKEN) == 2);
    assert_false(links_toggle(&workshop, fork, object_near("nodes", -50, -40), &fault));
    assert_true(links_toggle(&workshop, fork, branch, &fault) && track_is_sound());
    int east = object_near("checkpoints", 80, 0), north = object_near("checkpoints", 0, -40);
    assert_true(links_toggle(&workshop, east, north, &fault));
    assert_true(!track_is_sound() && count_links(LINK_BROKEN) == 3);
    assert_true(links_toggle(&workshop, east, north, &fault));

    delete_at("checkpoints", 0, -40);
    delete_at("nodes", -25, -55);
    delete_at("nodes", -50, -40);
    assert_true(track_is_sound() && count_links(LINK_BROKEN) == 0);
    assert_contains(text(), "{id: east, at: [80, 0, 0], next: west}");
    undo_all_to(original);
}

TEST(paths_routes_and_rings_grow_from_the_selected_point) {
    open_start("race");
    add_after("fly_through", (vec3_t){0, 9, 0}, -1, false);
    add_after("fly_through", (vec3_t){30, 9, 0}, object_near("fly_through", 0, 0), false);
    add_after("fly_through", (vec3_t){30, 9, 60}, -1, false);
    assert_true(count_links(LINK_CURVE) == 2 && count_links(LINK_BROKEN) == 0);
    delete_at("fly_through", 30, 0);
    assert_true(count_links(LINK_CURVE) == 1 && count_links(LINK_BROKEN) == 0);
    clear(NULL);

    open_text("routes: [{points: [[0, 0, 0], [9, 0, 0]]}]", schema_of("patrol"));
    add_after("routes", (vec3_t){5, 0, 5}, 0, false);
    assert_string_equal(text(), "routes: [{points: [[0, 0, 0], [5, 0, 5], [9, 0, 0]]}]");
    assert_int_equal(count_links(LINK_PLAIN), 3);
    clear(NULL);

    open_text("rings: [{at: [1, 0, 0]}, {at: [2, 0, 0]}, {at: [3, 0, 0]}]", schema_of("flight"));
    assert_true(links_toggle(&workshop, 0, 2, &fault));
    assert_string_equal(text(), "rings: [{at: [1, 0, 0]}, {at: [3, 0, 0]}, {at: [2, 0, 0]}]");
}

TEST(groups_nest_are_picked_whole_and_are_copied_apart) {
    open_text(FOREST "trees:\n  - {at: [1, 0, 0]}\n  - {at: [2, 0, 0]}\n"
                     "boughs:\n  - {from: [3, 0, 0], to: [4, 0, 0]}\n",
              schema_of("hook"));
    choose("trees", 1, 0);
    choose("trees", 2, 0);
    assert_int_equal(groups_make(&workshop, "pair"), 2);
    choose("boughs", 3, 0);
    choose("boughs", 4, 0);
    assert_int_equal(groups_make(&workshop, "grove"), 3);
    workshop_select_none(&workshop);
    choose("trees", 2, 0);
    groups_widen(&workshop);
    assert_int_equal(workshop.selection.count, 4);
    arrange_duplicate(&workshop, (vec3_t){10, 0, 0});
    assert_contains(text(), "{at: [11, 0, 0], group: grove-1/pair}");
    assert_int_equal(groups_part(&workshop), 3);
    assert_contains(text(), "{at: [11, 0, 0], group: pair}");
    assert_contains(text(), "{from: [13, 0, 0], to: [14, 0, 0]}");
    assert_int_equal(forest(text())->trees.count, 4);
}

#define CAMP                                                                                    \
    FOREST "prefabs:\n"                                                                         \
           "  - {id: stop, decks: [{id: floor, at: [10, 0, 0]}], triggers: [{id: a, actions: "  \
           "[{do: praise}]}, {after: a, actions: [{do: praise}]}]}\n"                           \
           "  - {id: pair, instances: [{id: far, prefab: stop, at: [0, 5, -20], yaw: 90, set: " \
           "{floor: {width: 3, length: 5}}}]}\n"

TEST(instances_nest_turn_scale_and_take_overrides) {
    const hook_level_t *level =
        forest(CAMP "decks: [{at: [0, 0, 0]}]\ninstances:\n  - {prefab: stop, at: [0, 1, 0]}\n"
                    "  - {id: b, prefab: pair, at: [100, 40, 0], yaw: 90, scale: 2, set: "
                    "{far/floor: {width: 4}}}");
    assert_int_equal(level->decks.count, 3);
    const hook_deck_t *deck = &level->decks.items[2];
    assert_string_equal(deck->id, "b/far/floor");
    assert_memory_equal(&deck->at, (&(vec3_t){40, 50, 0}), sizeof(vec3_t));
    assert_true(fabsf(deck->yaw) == 180 && deck->width == 8 && deck->length == 10);
    assert_near(level->decks.items[1].width, 12, 0);
    assert_int_equal(level->triggers.items[3].after, 2);
}

static const char *doubling(int count) {
    const char *yaml = FOREST "prefabs:\n  - {id: p0, trees: [{at: [0, 0, 0]}]}\n";
    for (int i = 1; i < count; i++)
        yaml = arena_format(
            &arena, "%s  - {id: p%d, instances: [&i%d {prefab: p%d, at: [0, 0, 0]}, *i%d, *i%d]}\n",
            yaml, i, i, i - 1, i, i);
    return yaml;
}

TEST(a_fault_in_a_prefab_is_told_where_it_was_written) {
    const char *cases[][2] = {
        {CAMP "instances: [{prefab: stob, at: [0, 0, 0]}]", "7:22: nothing in \"prefabs\""},
        {CAMP "instances: [{prefab: stop}]", "7:13: this instance lacks the key \"at\""},
        {CAMP "instances: [{prefab: stop, at: [0, 0, 0], yow: 1}]", "7:43: unknown key"},
        {CAMP "instances: [{prefab: stop, at: [0, 0, 0], set: {flor: {}}}]",
         "7:49: nothing in the"},
        {CAMP "instances: [{prefab: stop, at: [0, 0, 0], set: {floor: {width: x}}}]", "7:64: "},
        {CAMP "instances: [{prefab: stop, at: [3995, 0, 0]}]", "5:41: "},
        {FOREST "prefabs: [{id: a, instances: [{prefab: a}]}]",
         "4:31: the prefab \"a\" would hold"},
        {FOREST "prefabs: [{id: a, title: b}]", "4:19: a prefab holds only"},
        {FOREST "group: a", "4:1: unknown key"},
        {doubling(14), "more than the limit of 200000"},
    };
    for (int i = 0; i < COUNT_OF(cases); i++) {
        assert_false(content_parse(schema_of("hook"), source_of(cases[i][0]), (settings_t){0},
                                   &arena, &(content_t){0}, &fault));
        assert_contains(fault.text, cases[i][1]);
    }
}

TEST(a_prefab_is_made_placed_overridden_changed_and_unpacked) {
    const char *original =
        FOREST "decks:\n  - {id: home, at: [10, 40, 0]}\ntrees:\n  - {at: [20, 0, 4]}\n";
    open_text(original, schema_of("hook"));
    choose("checkpoints", 0, 0);
    assert_false(prefabs_make(&workshop, "camp", &fault));
    workshop_select_none(&workshop);
    choose("decks", 10, 0);
    choose("trees", 20, 4);
    assert_true(prefabs_make(&workshop, "camp", &fault));
    assert_contains(text(),
                    "prefabs:\n  - id: camp\n    decks:\n      - {id: home, at: [-5, 40, -2]}\n");
    assert_near(forest(text())->trees.items[0].at.x, 20, 0);
    arrange_duplicate(&workshop, (vec3_t){100, 0, 0});
    arrange_transform(&workshop,
                      (transform_t){arrange_pivot(&workshop), .degrees = 33, .scale = 1.3f});
    int copy = workshop.selection.items[0];
    assert_int_equal(prefabs_owner(&workshop, (vec3_t){20, 0, 4}), object_near("instances", 15, 2));

    assert_true(
        prefabs_write(&workshop, (member_key_t){copy, "home", "width"}, "20", false, &fault));
    assert_true(
        prefabs_write(&workshop, (member_key_t){copy, "home", "length"}, "30", true, &fault));
    workshop_commit(&workshop);
    assert_false(
        prefabs_write(&workshop, (member_key_t){copy, "home", "yaw"}, "far", true, &fault));
    workshop_abandon(&workshop);
    const hook_deck_t *decks = forest(text())->decks.items;
    assert_true(decks[0].width == 12 && decks[0].length == 30 && decks[1].width == 26);

    assert_true(prefabs_unpack(&workshop, copy, &fault));
    assert_int_equal(workshop.selection.count, 2);
    const hook_deck_t *unpacked = forest(text())->decks.items;
    assert_string_equal(unpacked->id, decks[1].id);
    assert_memory_equal(&unpacked->at, &decks[1].at, 6 * sizeof(float));
    undo_all_to(original);
}

TEST(references_and_a_path_go_with_what_is_put_in_a_prefab) {
    open_text(
        FOREST
        "paths: [{id: lift, speed: 2, points: [[0, 50, 0], [0, 51, 0], [0, 52, 0], [0, 53, 0]]}]\n"
        "crystals: [{at: [2, 50, 0], follow: lift}, {at: [9, 50, 0], follow: lift}]\n",
        schema_of("hook"));
    choose("points", 0, 0);
    choose("crystals", 2, 0);
    assert_true(prefabs_make(&workshop, "hoist", &fault));
    arrange_duplicate(&workshop, (vec3_t){20, 0, 0});
    const hook_level_t *level = forest(text());
    assert_near(level->paths.items[1].points.items[3].y, 53, 0);
    for (int i = 0; i < 3; i++)
        assert_int_equal(level->crystals.items[i].follow.path, i / 2);
}

TEST(grey_boxes_are_solid_and_are_replaced_where_they_stand) {
    open_text(LAND, &land_schema);
    for (int i = 0; i < 20; i++)
        stuff_add_grey_box(&workshop, NULL, (vec3_t){5.0f * (float)i, 0, 0}, (vec3_t){2, 3, 4});
    assert_near(land_ray(land(), (vec3_t){0, 20, 0}, (vec3_t){0, -1, 0}, 99), 12, 1e-3);
    choose("props", 5, 0);
    groups_make(&workshop, "farm");
    arrange_transform(&workshop, (transform_t){{5, 0, 0}, .degrees = 30, .scale = 2});
    stuffs_t all = stuffs_list(&workshop, land(), &arena);
    assert_int_equal(stuff_replace(&workshop, (stuffs_t){all.items + 3, 1},
                                   (stuffs_t){all.items + 1, 2}, false, &(random_t){1}),
                     20);
    int counts[4] = {0};
    const prop_t *props = land()->props.items;
    for (int i = 0; i < 20; i++)
        counts[props[i].sort]++;
    assert_true(counts[1] > 0 && counts[2] > 0 && counts[1] + counts[2] == 20);
    assert_contains(text(), "at: [5, 0, 0], group: farm, yaw: 30, scale: 2}");
    clear(NULL);

    open_text(FOREST "walls: [{id: a, at: [1, 2, 3], width: 4, height: 5, yaw: 6, group: g}]",
              schema_of("hook"));
    all = stuffs_list(&workshop, NULL, &arena);
    stuff_replace(&workshop, all, (stuffs_t){all.items, 1}, false, &(random_t){1});
    assert_contains(text(), "decks:\n  - {id: a, group: g, at: [1, 2, 3], yaw: 6}");
    assert_int_equal(forest(text())->walls.count, 0);
}

// Two balls, with a gap between them, of many more triangles than a collider may have.
static mesh_t dumbbell(void) {
    solids_t solids = {0};
    for (int i = 0; i < 60; i++)
        solids_ball(&solids, (vec3_t){i % 2 ? 4 : -4, 2 + 0.01f * (float)i, 0}, 1, (surface_t){0});
    int count = 3 * solids.count;
    mesh_t mesh = {ARENA_NEW(&arena, vertex_t, count), ARENA_NEW(&arena, uint32_t, count), count,
                   count};
    for (int i = 0; i < count; i++)
        mesh.vertices[mesh.indices[i] = (uint32_t)i].position = solids.items[i / 3].corners[i % 3];
    free(solids.items);
    return mesh;
}

TEST(a_fitted_mesh_keeps_the_gap_that_a_box_fills) {
    open_text(LAND "props: [{sort: hut, at: [0, 0, 0]}]\n", &land_schema);
    model_t model = {{{dumbbell()}}, 1};
    instance_t instance = {0, {{0, 5, 0}}};
    scenery_t scenery = {.models = {&model, 1}, .instances = {&instance, 1}};
    choose("props", 0, 0);
    assert_int_equal(colliders_fit(&workshop, land(), &scenery, BULK_BOX), 1);
    assert_near(land_ray(land(), (vec3_t){0, 7, 10}, VEC3_AHEAD, 50), 9, 0.2);
    assert_int_equal(colliders_fit(&workshop, land(), &scenery, BULK_MESH), 1);
    assert_near(land_ray(land(), (vec3_t){0, 7, 10}, VEC3_AHEAD, 50), 50, 0);
    assert_near(land_ray(land(), (vec3_t){4, 7.2f, 10}, VEC3_AHEAD, 50), 9, 0.2);

    content_t content =
        load("kind: land\ntour: [[0, 0, 0], [0, 0, 0]]\nsorts: [{id: a, bulks: [{shape: "
             "mesh, size: [1, 1, 1], corners: [[0, 0, 0]], faces: [0, 0, 1]}]}]",
             &land_schema);
    assert_false(land_check(&content, &fault));
    assert_contains(fault.text, "this mesh has 1 corners");
}

TEST(a_sort_with_a_lent_id_changes_that_one) {
    content_t content;
    assert_true(content_parse_like(
        &land_schema,
        source_of("kind: land\ntour: [[0, 0, 0], [0, 0, 0]]\nsorts: [{id: b, room: 2}]"),
        source_of("kind: land\nsorts: [{id: a}, {id: b, room: 1, halo: 3}]"), &arena, &content,
        &fault));
    const land_plan_t *plan = content.root;
    assert_true(plan->sorts.count == 2 && plan->sorts.items[1].room == 2 &&
                plan->sorts.items[1].halo == 3);
}

// Its player goes 10 m a second along x. They are put back by a cut at 4 s, and by a jump at 8 s.
static const char *record_falls(const game_t *game) {
    const char *path = scratch_path("falls.limb");
    snapshot_t snapshot = snapshot_make(game->shape, &arena);
    int32_t *words = ARENA_NEW(&arena, int32_t, snapshot_word_count(game->shape));
    limb_header_t header = {game->name, .players = 1, .shape = game->shape,
                            .script = {"a", source_of(FOREST), source_of("")}};
    recorder_t *recorder = recorder_open(path, &header, &fault);
    const input_t inputs[PLAYER_LIMIT] = {0};
    for (uint32_t tick = 1; tick <= 10 * TICK_RATE; tick++) {
        snapshot.poses[0] =
            (pose_t){{(float)(tick % (4 * TICK_RATE)) * 10 / TICK_RATE}, QUAT_IDENTITY};
        snapshot.cut = tick >= 4 * TICK_RATE;
        snapshot_pack(&snapshot, words);
        if (tick % 4 == 0)
            recorder_snapshot(recorder, tick, words);
        recorder_tick(recorder, inputs, 0);
    }
    assert_true(recorder_close(
        recorder, &(limb_end_t){.outcome = OUTCOME_QUIT, .ticks = 10 * TICK_RATE}, &fault));
    return path;
}

TEST(recordings_show_where_players_fell_and_where_they_stopped) {
    trails_t trails = {0};
    const char *path = record_falls(games[0]);
    assert_true(trails_add(&trails, games[0], path, &fault) &&
                trails_add(&trails, games[0], path, &fault));
    assert_false(trails_add(&trails, games[1], path, &fault));
    assert_contains(fault.text, "it is not a recording of");
    assert_true(trails.plays == 2 && trails.setbacks == 4 && trails.mishaps.count == 2);
    assert_near(trails.mishaps.items[0].at.x, 40, 0.5);
    assert_near(trails.mishaps.items[1].at.x, 20, 0.5);
    assert_true(trails.mishaps.items[1].final && trails.mishaps.items[1].count == 2);
    for (const trail_mark_t *mark = trails.marks.items + 1;
         mark < trails.marks.items + trails.marks.count; mark++)
        assert_true(!mark->joined || vec3_distance(mark->at, mark[-1].at) < 2);
    trails_free(&trails);
}

static void use_a_tool(random_t *random) {
    int one = random_below(random, workshop.objects.count),
        other = random_below(random, workshop.objects.count), how = random_below(random, 8);
    const object_t *object = &workshop.objects.items[one];
    if (!object_stands(object) || !object_stands(&workshop.objects.items[other]))
        return;
    workshop_select_none(&workshop);
    workshop_select(&workshop, one, true);
    workshop_select(&workshop, other, true);
    racks_t racks = arrange_racks(&workshop, &arena);
    rack_t rack = racks.items[random_below(random, racks.count - 1)];
    if (how < 2)
        add_after(rack.list->key, vec3_scale(random_in_ball(random), 99), one, how);
    else if (how == 2)
        links_toggle(&workshop, one, other, &fault);
    else if (how == 3)
        arrange_delete(&workshop);
    else if (how == 4)
        groups_make(&workshop, "a");
    else if (how == 5)
        arrange_duplicate(&workshop, VEC3_RIGHT);
    else if (object_is_instance(object))
        prefabs_unpack(&workshop, one, &fault);
    else
        prefabs_make(&workshop, arena_format(&arena, "p%d", one % 3), &fault);
    workshop_commit(&workshop);
    count_links(LINK_BROKEN);
}

TEST(tools_used_at_random_leave_yaml_and_all_undone_give_back_the_original) {
    static const char *const kinds[] = {"race", "patrol", "hook", "flight"};
    for (int seed = 0; seed < COUNT_OF(kinds) * sweep_seeds(25); seed++) {
        const char *original = open_start(kinds[seed % COUNT_OF(kinds)]);
        random_t random = {(uint64_t)seed};
        for (int i = 0; i < 150; i++)
            use_a_tool(&random);
        document_t *again = document_open(source_of(text()), &fault);
        assert_non_null(again);
        assert_string_equal(element_flow(document_root(again), &arena),
                            element_flow(document_root(workshop.folios[0].document), &arena));
        document_close(again);
        undo_all_to(original);
        clear(NULL);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        TOOLS(scenery_is_painted_one_to_a_cell_and_apart_and_is_erased_by_sort),
        TOOLS(any_number_of_strokes_shape_the_ground_in_the_same_few_lines),
        TOOLS(bounds_are_painted_as_the_rules_read_them),
        TOOLS(nodes_and_lap_checkpoints_link_themselves_and_mend_and_show_their_breaks),
        TOOLS(paths_routes_and_rings_grow_from_the_selected_point),
        TOOLS(groups_nest_are_picked_whole_and_are_copied_apart),
        TOOLS(instances_nest_turn_scale_and_take_overrides),
        TOOLS(a_fault_in_a_prefab_is_told_where_it_was_written),
        TOOLS(a_prefab_is_made_placed_overridden_changed_and_unpacked),
        TOOLS(references_and_a_path_go_with_what_is_put_in_a_prefab),
        TOOLS(grey_boxes_are_solid_and_are_replaced_where_they_stand),
        TOOLS(a_fitted_mesh_keeps_the_gap_that_a_box_fills),
        TOOLS(a_sort_with_a_lent_id_changes_that_one),
        TOOLS(recordings_show_where_players_fell_and_where_they_stopped),
        TOOLS(tools_used_at_random_leave_yaml_and_all_undone_give_back_the_original),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
