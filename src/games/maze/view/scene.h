// A scene is one moment of an audio game being drawn: its sounds, and what they say of the runner.
// The runner stays at the origin, facing -z, and the ruin goes by.
#pragma once
#include "games/maze/view/looks.h"
#include "games/maze/view/sounding.h"
#include "scene/colour.h"
#include "scene/dresser.h"
#include "scene/stance.h"

enum {
#define PIECE(name, id) PIECE_##name,
#include "games/maze/view/pieces.inc"
#undef PIECE
    PIECE_COUNT
};

#define RUN_SPEED 8.0f  // Metres in one of the game's seconds.
#define EAR_HEIGHT 1.5f // Sounds are placed from here.
#define DOOR_AHEAD 8.0f // Of where the runner stands.
#define FIREFLY_AMBER COLOUR(0xffb347, 1)

// What is built once for a level.
typedef struct {
    const kit_t *kit;
    atmosphere_t atmosphere;
    const variants_t *pieces;
    const rig_t *runner, *rigs[LOOK_COUNT];
} maze_set_t;

// A sound with a look that the ruin knows. Its times are in the game's seconds.
typedef struct {
    const look_t *look;
    const sounding_t *sounding;
    float clock;      // Since it began.
    float due;        // Until it reaches the runner. Below 0 once it has passed.
    gesture_t answer; // The correct one, if that has been made,
    float answered;   // and how long ago.
} maze_sight_t;

typedef struct {
    const maze_set_t *set;
    const moment_t *moment;
    draw_list_t *out;
    soundings_t soundings;
    sounding_t struck; // What a stroke has just silenced.
    int sight_count;
    maze_sight_t sights[KIT_SLOT_COUNT]; // In the order in which they are due.
    bool running;   // Or crashed while running. Otherwise the runner stands in the court.
    float crashed;  // For how long, or 0.
    double covered; // Metres of corridor, from a start that means nothing.
    float door;     // How far ahead the great door is. Below 0 once it is passed.
    pose_t bearing; // Takes the way, as it lay before its corners, to where it is drawn.
} maze_scene_t;

// Reads the sounds of the scene's moment, and fills in all that follows from them.
void scene_listen(maze_scene_t *scene);
// The newest sight of that kind, or NULL.
const maze_sight_t *scene_find(const maze_scene_t *scene, look_kind_t kind);
// How far along the way it is.
float scene_distance(const maze_scene_t *scene, const maze_sight_t *sight);
// `instance.model` is a piece, and any number picks its variant.
void scene_add(const maze_scene_t *scene, instance_t instance, uint64_t variant);
void scene_glow(const maze_scene_t *scene, vec3_t place, float radius, colour_t colour);
void scene_shadow(const maze_scene_t *scene, vec3_t place, float width, float strength);

// Whether it is a call that bends the way, and which way: 1 to the right and -1 to the left.
int way_side(const maze_scene_t *scene, const maze_sight_t *sight);
// How far round its corners the runner has turned, in radians to the left. `lead` is in metres.
float way_turned(const maze_scene_t *scene, float lead);
// Sets the scene's bearing.
void way_take_bearing(maze_scene_t *scene);
// The middle of the way, that far ahead, facing along it.
pose_t way_at(const maze_scene_t *scene, float distance);
// The same, if the way went straight on from `from`.
pose_t way_straight(const maze_scene_t *scene, float from, float distance);

// Darkens the floors where the walls hide the moon.
void maze_shade_floors(dresser_t *dresser);
void maze_draw_corridors(const maze_scene_t *scene);
void maze_draw_court(const maze_scene_t *scene);
// A flame in a bowl.
void maze_draw_torch(const maze_scene_t *scene, vec3_t place, float size, int seed);
// Hazards, friends and the guide.
void maze_draw_sight(const maze_scene_t *scene, const maze_sight_t *sight);
void maze_draw_runner(const maze_scene_t *scene);
// A sound, as rings that spread from its place.
void maze_draw_ripples(const maze_scene_t *scene, const sounding_t *sounding);
