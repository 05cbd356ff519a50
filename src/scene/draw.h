// A draw list is one frame: the camera, and what moves among the scenery.
#pragma once
#include "scene/overlay.h"
#include "scene/scenery.h"

enum { DRAW_INSTANCE_LIMIT = 1024, DRAW_SPRITE_LIMIT = 4096 };
// Of the meshes that are made for one frame, all together.
enum { DRAW_MESH_LIMIT = 128, DRAW_VERTEX_LIMIT = 1 << 15, DRAW_INDEX_LIMIT = 1 << 17 };

typedef struct {
    pose_t pose;
    float fov; // Vertical, in radians.
    // Where the player's seat is (sim/input.h). A headset is drawn from its own newest pose in it.
    pose_t seat;
} camera_t;

typedef enum {
    SPRITE_GLOW,  // Full along its middle, fading to nothing at its edge: light, or smoke.
    SPRITE_SOLID, // One colour to a crisp edge.
    SPRITE_LEAF,  // Pointed at both ends.
} sprite_kind_t;

// A stroke between two points that always faces the camera: a beam, a streak, a leaf or, where the
// points are the same, a dot. Sprites are unlit, fogged only by the veil, and blend in the order
// given, behind what is nearer. One too thin for a pixel grows fainter instead, and one fades as
// the camera enters it. Each costs by the pixels that it covers.
typedef struct {
    sprite_kind_t kind;
    vec3_t from, to;
    float radius;
    colour_t colour;
    bool adds;  // Adds light instead of covering what is behind.
    bool wanes; // Fades to nothing at `to`.
} sprite_t;

// A closer fog, laid over the level's own. It hides the sky, solids, glows and sprites alike.
typedef struct {
    colour_t colour;
    float visibility; // The distance at which it is complete. At 0 it hides everything.
    float amount;     // From 0, for none, to 1.
} veil_t;

enum { LENS_RADIUS = 120 };

// A sight that need not point where the camera does. The reticle lies on its -z, at the list's
// `aim_distance`. With a zoom above 1, what it sees is shown that much larger under the reticle, in
// a square that reaches LENS_RADIUS of the reticle's units from the middle. The reticle should hide
// the corners.
typedef struct {
    pose_t pose;
    float zoom; // 0 for no lens.
} lens_t;

// A line over the world and under the overlay, in the overlay's units (scene/wires.h).
typedef struct {
    overlay_point_t ends[2];
    float thickness;
    colour_t colour;
} wire_t;

// Meshes that last one frame, such as posed creatures. They lie end to end.
typedef struct {
    int count, vertex_count, index_count;
    instance_t instances[DRAW_MESH_LIMIT];
    mesh_t meshes[DRAW_MESH_LIMIT];
    vertex_t vertices[DRAW_VERTEX_LIMIT];
    uint32_t indices[DRAW_INDEX_LIMIT];
} fresh_meshes_t;

typedef struct {
    camera_t camera;
    veil_t veil;
    // Scenery and creatures take the level of detail of a distance that is greater by this share.
    float thrift;
    // Unless 0, scenery whose middle is less far ahead than this is left out, to show what it
    // hides.
    float cutaway;
    int instance_count, sprite_count;
    int dropped; // Instances, meshes and sprites that did not fit.
    instance_t instances[DRAW_INSTANCE_LIMIT];
    sprite_t sprites[DRAW_SPRITE_LIMIT];
    // What marks the aim, about its middle. A headset keeps it straight ahead and at one apparent
    // size, but as far away as `aim_distance`, so that the eyes fuse it along with its target.
    overlay_t reticle;
    float aim_distance;
    lens_t lens;
    const wire_t *wires; // Borrowed. A headset does not show them.
    int wire_count;
    overlay_t overlay;
    fresh_meshes_t fresh;
} draw_list_t;

// Empties the list for a picture of that many pixels.
void draw_begin(draw_list_t *list, int width, int height);
void draw_instance(draw_list_t *list, instance_t instance);
// Adds a copy of a mesh, placed by `instance`, whose model is ignored. Returns the copy's vertices,
// which may still be changed, or NULL if it did not fit.
vertex_t *draw_mesh(draw_list_t *list, const mesh_t *mesh, instance_t instance);
void draw_sprite(draw_list_t *list, sprite_t sprite);
// Lays a veil over any that the list has.
void draw_veil(draw_list_t *list, veil_t veil);
