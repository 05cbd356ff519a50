#include "scene/import.h"

#include "core/system.h"
#include "scene/gait.h"
#include "support/test.h"

#include <stdlib.h>
#include <unistd.h>

#define SAMPLES PROJECT_FOLDER "/../shared/data/gltf"
// One red pixel above one blue.
#define PICTURE                                                                              \
    "data:image/png;base64,iVBORw0KGgoAAAANSUhEUgAAAAEAAAACCAIAAAAW4yFwAAAADUlEQVR4nGP4zwAC" \
    "/wEIAAH/2ZC7NQAAAABJRU5ErkJggg=="

static arena_t arena;
static fault_t fault;
static annexes_t annexes;

// A body on two feet, which go back unevenly by 0.8 m each. It has a frame a second, and frame 8 is
// frame 0 again.
static const struct {
    float corners[4][3], uvs[4][2], times[9], feet[2][9][3];
    uint16_t indices[12];
} toy_data = {{{-0.1f, 0, -0.1f}, {0.1f, 0, -0.1f}, {0, 0, 0.1f}, {0, 0.2f, 0}},
              {{0.5f, 0.9f}, {0.5f, 0.9f}, {0.5f, 0.9f}, {0.5f, 0.1f}},
              {0, 1, 2, 3, 4, 5, 6, 7, 8},
              {{{0, 0, .4f},
                {0, 0, .3f},
                {0},
                {0, 0, -.3f},
                {0, 0, -.4f},
                {0, .5f, -.3f},
                {0, .5f, 0},
                {0, .5f, .3f},
                {0, 0, .4f}},
               {{0, 0, -.4f},
                {0, .5f, -.3f},
                {0, .5f, 0},
                {0, .5f, .3f},
                {0, 0, .4f},
                {0, 0, .3f},
                {0},
                {0, 0, -.3f},
                {0, 0, -.4f}}},
              {0, 1, 2, 0, 3, 1, 1, 3, 2, 2, 3, 0}};

static const char toy[] =
    "{'asset': {'version': '2.0'}, 'scene': 0, 'scenes': [{'nodes': [0, 1, 2]}],"
    "'nodes': [{'name': 'body', 'mesh': 0, 'translation': [0, 0.6, 0], 'scale': [3, 2, 5]},"
    " {'name': 'left', 'mesh': 0}, {'name': 'right', 'mesh': 0}],"
    "'meshes': [{'primitives': [{'attributes': {'POSITION': 0, 'TEXCOORD_0': 1}, 'indices': 5,"
    " 'material': 0}]}],"
    "'materials': [{'pbrMetallicRoughness': {'baseColorTexture': {'index': 0}}}],"
    "'textures': [{'source': 0}], 'images': [{'uri': '%s'}],"
    "'buffers': [{'uri': '%s', 'byteLength': 356}],"
    "'bufferViews': [{'buffer': 0, 'byteLength': 356}],"
    "'accessors': [{'bufferView': 0, 'componentType': 5126, 'count': 4, 'type': 'VEC3'},"
    " {'bufferView': 0, 'byteOffset': 48, 'componentType': 5126, 'count': 4, 'type': 'VEC2'},"
    " {'bufferView': 0, 'byteOffset': 80, 'componentType': 5126, 'count': 9, 'type': 'SCALAR'},"
    " {'bufferView': 0, 'byteOffset': 116, 'componentType': 5126, 'count': 9, 'type': 'VEC3'},"
    " {'bufferView': 0, 'byteOffset': 224, 'componentType': 5126, 'count': 9, 'type': 'VEC3'},"
    " {'bufferView': 0, 'byteOffset': 332, 'componentType': 5123, 'count': 12, 'type': 'SCALAR'}],"
    "'animations': [{'name': 'Rig|Plod', 'samplers': [{'input': 2, 'output': 3}, {'input': 2,"
    " 'output': 4}], 'channels': [{'sampler': 0, 'target': {'node': 1, 'path': 'translation'}},"
    " {'sampler': 1, 'target': {'node': 2, 'path': 'translation'}}]}]}";

static void write_toy(const char *picture, const char *buffer) {
    char *text = arena_format(&arena, toy, picture, buffer);
    for (char *quote = text; (quote = strchr(quote, '\''));)
        *quote = '"';
    assert_true(folder_make(scratch_path("level/models"), &fault));
    scratch_file("level/models/toy.gltf", text);
    assert_true(
        file_write(scratch_path("level/models/toy data.bin"), &toy_data, sizeof toy_data, &fault));
}

// As if a file in that folder gave these keys.
static figure_t *fetch(const char *folder, const char *keys, bool ridden) {
    const char *text = arena_format(&arena, "{kind: model-file, %s}", keys);
    source_t source = {arena_format(&arena, "%s/level.yaml", folder), text, strlen(text)};
    content_t content;
    annexes = (annexes_t){.content = "/absent", .game = "", .import_figure = import_figure};
    assert_true(content_parse(&figure_schema, source, (settings_t){0}, &arena, &content, &fault));
    ((figure_t *)content.root)->ridden = ridden;
    return figure_fetch(content.root, &content, &annexes, &arena, &fault) ? content.root : NULL;
}

static const rig_t *rig_of(const figure_t *figure) {
    if (!figure)
        fail_msg("%s", fault.text);
    return figure ? figure->rig : NULL;
}

static figure_t *fetch_toy(const char *keys) {
    return fetch(scratch_path("level"),
                 arena_format(&arena, "file: models/toy.gltf, fps: 1, %s", keys), false);
}

// The furthest that any vertex goes while it is on the ground, as a share of the stride.
static float worst_slide(const rig_t *rig, const char *gait, float speed) {
    enum { STEPS = 300 };
    const mesh_t *mesh = &rig->model.lods[0].mesh;
    float stride = rig_clip(rig, gait)->stride, worst = 0;
    vertex_t *posed = ARENA_NEW(&arena, vertex_t, mesh->vertex_count);
    vec3_t *landed = ARENA_NEW(&arena, vec3_t, mesh->vertex_count);
    stance_t rest = stance_rest();
    for (int step = 0; step < STEPS; step++) {
        float distance = 2 * stride * step / STEPS;
        stance_t stance = gait_stance(rig, &rest, distance, speed);
        memcpy(posed, mesh->vertices, sizeof *posed * mesh->vertex_count);
        stance_skin(rig, &stance, 0, posed);
        for (int i = 0; i < mesh->vertex_count; i++) {
            vec3_t at = vec3_along(posed[i].position, VEC3_AHEAD, distance);
            if (step > 0 && at.y < 0.01f && landed[i].y < 0.01f)
                worst = maxf(worst, vec3_length(vec3_flat(vec3_sub(at, landed[i]))) / stride);
            else
                landed[i] = at;
        }
    }
    return worst;
}

TEST(a_loop_has_no_repeated_frame_whether_or_not_its_range_does) {
    write_toy(PICTURE, "toy%20data.bin");
    const char *const ranges[] = {"take: plod", "frames: [0, 8]", "frames: [0, 7]",
                                  "frames: [1, 8]"};
    for (int i = 0; i < COUNT_OF(ranges); i++) {
        const rig_t *rig =
            rig_of(fetch_toy(arena_format(&arena, "clips: [{name: stand, %s}]", ranges[i])));
        assert_int_equal(rig_clip(rig, "stand")->frame_count, 8);
        assert_near(rig_clip(rig, "stand")->seconds, 8, 1e-3);
        stance_t third = stance_at(rig, "stand", i == 3 ? 10 : 11);
        assert_near(stance_bone(rig, &third, 1).position.z, 0.3, 0.002);
    }
}

TEST(a_stride_is_measured_and_uneven_feet_hold) {
    write_toy(PICTURE, "toy data.bin");
    const rig_t *rig = rig_of(fetch_toy("height: 2, clips: [{name: walk}]"));
    assert_near(rig_clip(rig, "walk")->stride, 3.2, 0.05);
    assert_between(worst_slide(rig, "walk", 2), 0, 0.01);
}

// assimp 5.2 cannot read the binary form that it writes, and its keys are a thousand times too
// late.
TEST(an_fbx_file_walks_as_the_gltf_file_does) {
    write_toy(PICTURE, "toy data.bin");
    const char *folder = scratch_path("level/models");
    const char *command = arena_format(&arena,
                                       "cd '%s' && assimp export toy.gltf toy.FBX -ffbxa >log && "
                                       "sed -Ei '/KeyTime/{n;s/000(,|$)/\\1/g}' toy.FBX",
                                       folder);
    assert_int_equal(system(command), 0);
    const rig_t *rig = rig_of(fetch(
        folder, "file: toy.FBX, height: 2, clips: [{name: walk}, {name: stand, frames: [0, 96]}]",
        false));
    assert_near(rig_clip(rig, "walk")->stride, 3.2, 0.05);
    assert_near(rig_clip(rig, "stand")->seconds, 4, 0.05);
    assert_between(worst_slide(rig, "walk", 2), 0, 0.01);
}

TEST(a_texture_becomes_vertex_colours_the_right_way_up) {
    write_toy(PICTURE, "toy data.bin");
    const mesh_t *mesh = &rig_of(fetch_toy(""))->model.lods[0].mesh;
    for (const vertex_t *own = mesh->vertices; own < mesh->vertices + mesh->vertex_count; own++) {
        bool tip = own->position.y > 0.99f || fabsf(own->position.y - 0.2f) < 0.01f;
        assert_between(own->colour[tip ? 0 : 2], 190, 255);
        assert_int_equal(own->colour[tip ? 2 : 0], 0);
    }
}

TEST(a_replay_imports_what_its_recording_carried) {
    write_toy(PICTURE, "toy data.bin");
    figure_t *figure = fetch_toy("clips: [{name: walk}]");
    assert_int_equal(annexes.list.count, 2);
    figure->rig = NULL;
    annexes.content = NULL;
    assert_int_equal(unlink(scratch_path("level/models/toy data.bin")), 0);
    assert_non_null(import_for_view(figure, &arena));
    annexes.list.items[1].source.size = 0;
    assert_null(import_for_view(figure, &arena));
}

TEST(nothing_outside_the_folder_is_read) {
    const char *outside = scratch_path("outside.bin");
    write_toy(PICTURE, "");
    assert_true(file_write(outside, &toy_data, sizeof toy_data, &fault));
    assert_int_equal(symlink(outside, scratch_path("level/models/link.bin")), 0);
    const char *const paths[] = {"../../outside.bin", "..%2f..%2foutside.bin", outside, "link.bin"};
    for (int i = 0; i < 2 * COUNT_OF(paths); i++) {
        write_toy(i % 2 ? paths[i / 2] : PICTURE, i % 2 ? "toy data.bin" : paths[i / 2]);
        assert_null(fetch_toy(""));
        assert_contains(fault.text, "'s folder");
        assert_int_equal(annexes.list.count, 1 + i % 2);
    }
}

TEST(a_fault_names_its_cause) {
    static const char *const cases[][4] = {
        {PICTURE, "gone.bin", "", "models/gone.bin\" is missing"},
        {"gone.png", "toy data.bin", "", "models/gone.png\" is missing"},
        {"toy data.bin", "toy data.bin", "", "is not PNG, JPEG or TGA"},
        {PICTURE, "short.bin", "", "it is damaged"},
        {PICTURE, "toy data.bin", "clips: [{name: walk, take: run}]", "choose from: \"Rig|Plod\""},
        {PICTURE, "toy data.bin", "clips: [{name: walk, frames: [2, 9]}]", "the last is 8"},
        {PICTURE, "toy data.bin", "clips: [{name: walk, frames: [4, 2]}]", "first frame and then"},
        {PICTURE, "toy data.bin", "yaw: 180, clips: [{name: walk}]", "no foot goes backwards"},
        {PICTURE, "toy data.bin", "clips: [{name: walk}, {name: walk}]", "listed twice"},
    };
    for (int i = 0; i < COUNT_OF(cases); i++) {
        write_toy(cases[i][0], cases[i][1]);
        scratch_file("level/models/short.bin", "short");
        assert_null(fetch_toy(cases[i][2]));
        assert_contains(fault.text, "level.yaml:1:");
        assert_contains(fault.text, cases[i][3]);
    }
}

TEST(the_fox_runs_on_its_feet_with_a_seat_on_its_back) {
    if (!file_exists(SAMPLES))
        skip();
    const rig_t *rig = rig_of(fetch(SAMPLES,
                                    "file: Fox.glb, length: 3, clips: [{name: gallop, take: Run}, "
                                    "{name: walk, take: Walk}]",
                                    true));
    float walk = worst_slide(rig, "walk", 2), gallop = worst_slide(rig, "gallop", 14);
    print_message("strides %.2f and %.2f m; slides %.1f%% and %.1f%%\n",
                  rig_clip(rig, "walk")->stride, rig_clip(rig, "gallop")->stride, 100 * walk,
                  100 * gallop);
    assert_between(walk, 1e-4, 0.05);
    assert_between(gallop, 1e-4, 0.05);
    assert_between(rig->bones[rig_bone(rig, "seat")].at.y, 1.1, 1.35);
    assert_null(fetch(SAMPLES, "file: Fox.glb, clips: [{name: walk}]", true));
    assert_contains(fault.text, "needs a 'take'");
}

TEST(the_other_samples_stand_as_props) {
    static const char *const names[] = {"Box", "BoxAnimated", "CesiumMan", "RiggedFigure",
                                        "RiggedSimple"};
    if (!file_exists(SAMPLES))
        skip();
    for (int i = 0; i < COUNT_OF(names); i++) {
        const char *keys = arena_format(&arena, "file: %s.glb, height: 2, clips: [%s]", names[i],
                                        i > 0 ? "{name: stand}" : "");
        const rig_t *rig = rig_of(fetch(SAMPLES, keys, false));
        const mesh_t *near = &rig->model.lods[0].mesh, *far = &rig->model.lods[2].mesh;
        float top = 0;
        for (int j = 0; j < near->vertex_count; j++)
            top = maxf(top, near->vertices[j].position.y);
        assert_near(top, 2, 0.03);
        assert_between(far->vertex_count, 8, 300);
        assert_true(i == 0 || rig_clip(rig, "stand")->frame_count > 10);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_loop_has_no_repeated_frame_whether_or_not_its_range_does),
        cmocka_unit_test(a_stride_is_measured_and_uneven_feet_hold),
        cmocka_unit_test(an_fbx_file_walks_as_the_gltf_file_does),
        cmocka_unit_test(a_texture_becomes_vertex_colours_the_right_way_up),
        cmocka_unit_test(a_replay_imports_what_its_recording_carried),
        cmocka_unit_test(nothing_outside_the_folder_is_read),
        cmocka_unit_test(a_fault_names_its_cause),
        cmocka_unit_test(the_fox_runs_on_its_feet_with_a_seat_on_its_back),
        cmocka_unit_test(the_other_samples_stand_as_props),
    };
    int failed = cmocka_run_group_tests(tests, NULL, NULL);
    arena_free(&arena);
    return failed;
}
