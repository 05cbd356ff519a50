// Finds what the pointer is on, and where a new thing would go.
#include "app/shell/editing/editor.h"
#include "editor/prefabs.h"
#include "editor/values.h"

#define SLACK 9.0f       // Of the picture's units, around a place.
#define CUT_MARGIN 14.0f // Before the pivot, in a view from the top or the side.
#define RESTING 0.6f     // A place this near to a surface is on it.

// A land hides nothing from above, but with none the camera may be deep in a forest.
float aiming_cutaway(const editor_t *editor) {
    const lookout_t *lookout = &editor->lookout;
    if (lookout_is_level(lookout))
        return maxf(lookout->distance - CUT_MARGIN, 0);
    if (editor->atelier.workshop->ground || lookout->mode == LOOKOUT_FLY || editor->foggy)
        return 0;
    return lookout->distance * (lookout->mode == LOOKOUT_TOP ? 0.97f : 0.75f);
}

static stock_hit_t seen_along(const editor_t *editor, vec3_t direction) {
    const set_t *set = editor->preview.set;
    return set ? stock_ray(&set->stock, lookout_pose(&editor->lookout), direction,
                           aiming_cutaway(editor))
               : (stock_hit_t){INFINITY};
}

typedef struct {
    const editor_t *editor;
    bool other;
} sifting_t;

static bool is_shown(const object_t *object, void *context) {
    const sifting_t *sifting = context;
    const editor_t *editor = sifting->editor;
    int number = (int)(object - editor->atelier.workshop->objects.items);
    return object->selected ? !sifting->other : marks_layer(&editor->marks, number)->shown;
}

// A prop is known by where its model stands, and may be picked by that even with its layer hidden.
static int owner_of(const workshop_t *workshop, const instance_t *instance, bool other) {
    for (int i = 0; instance && i < workshop->objects.count; i++) {
        const object_t *object = &workshop->objects.items[i];
        if (fabsf(object->at.x - instance->pose.position.x) +
                    fabsf(object->at.z - instance->pose.position.z) <
                0.01f &&
            field_named(object->schema, "scale", FIELD_FLOAT) &&
            object_altitude(object) != ALTITUDE_GROUND && !(other && object->selected) &&
            object_stands(object))
            return i;
    }
    return instance ? prefabs_owner(workshop, instance->pose.position) : -1;
}

int aiming_pick(const editor_t *editor, bool other) {
    const workshop_t *workshop = editor->atelier.workshop;
    ray_t ray = editor->atelier.pointer.ray;
    float slack = SLACK / editor_projector(editor).focus;
    int marked = workshop_pick(workshop, ray, slack, is_shown, &(sifting_t){editor, other});
    stock_hit_t hit = seen_along(editor, ray.direction);
    int owner = owner_of(workshop, hit.instance, other);
    if (marked < 0 || owner < 0)
        return marked < 0 ? owner : marked;
    const object_t *object = &workshop->objects.items[marked];
    vec3_t to = vec3_sub(object->at, ray.origin);
    bool aimed = vec3_length(vec3_reject(to, ray.direction)) < slack * vec3_length(to);
    return aimed || (vec3_length(to) < hit.distance && object_form(object).kind != FORM_DISC)
               ? marked
               : owner;
}

void aiming_update(editor_t *editor) {
    atelier_t *atelier = &editor->atelier;
    projector_t projector = editor_projector(editor);
    ray_t ray = projector_ray(&projector, editor->mouse);
    float ground = ray_to_ground(ray, atelier->workshop->ground, 0),
          surface = minf(seen_along(editor, ray.direction).distance, ground);
    float beyond =
        ray_to_plane(ray, editor->lookout.pivot, quat_rotate(projector.pose.rotation, VEC3_AHEAD));
    bool lands = isfinite(ground) && !lookout_is_level(&editor->lookout);
    surface = isfinite(surface) && !lookout_is_level(&editor->lookout) ? surface : beyond;
    atelier->pointer = (pointer_t){ray,
                                   vec3_along(ray.origin, ray.direction, lands ? ground : beyond),
                                   vec3_along(ray.origin, ray.direction, surface),
                                   lands,
                                   EDITOR_HOLDS(editor, SHIFT),
                                   EDITOR_HOLDS(editor, CTRL)};
    if (editor->drag.kind)
        return;
    bool selects = atelier->pointing && (editor->tool ? !editor->tool->press : !atelier->rack.list);
    editor->lit = selects && !editor->tool
                      ? handles_under(handles_of(atelier->workshop), projector, editor->mouse)
                      : HANDLE_NONE;
    editor->hovered = selects && !editor->lit && !editor->buttons[SDL_BUTTON_RIGHT]
                          ? aiming_pick(editor, false)
                          : -1;
}

// What a new thing takes after: the selected one of its rack, or else the newest, or else one that
// has been deleted. NULL for none.
static const object_t *exemplar_of(const editor_t *editor) {
    const workshop_t *workshop = editor->atelier.workshop;
    const field_t *list = editor->atelier.rack.list;
    int chosen = editor_chosen(editor);
    if (chosen >= 0 && marks_layer(&editor->marks, chosen)->rack.list == list)
        return &workshop->objects.items[chosen];
    const object_t *deleted = NULL;
    for (int i = workshop->objects.count - 1; i >= 0; i--) {
        const object_t *object = &workshop->objects.items[i];
        if (marks_layer(&editor->marks, i)->rack.list != list || object->reach == 0)
            continue;
        if (object_stands(object))
            return object;
        deleted = deleted ? deleted : object;
    }
    return deleted;
}

// On something else, as a checkpoint is on its deck.
static bool rests(const editor_t *editor, const object_t *object) {
    pose_t above = {vec3_along(object->at, VEC3_UP, RESTING), QUAT_IDENTITY};
    form_kind_t kind = object_form(object).kind;
    return editor->preview.set && kind != FORM_BOX &&
           stock_ray(&editor->preview.set->stock, above, vec3_scale(VEC3_UP, -1), 0).distance <
               2 * RESTING;
}

// It floats as high as the one that it takes after. With Shift, it goes on whatever is pointed at.
static vec3_t unsnapped_place(const editor_t *editor) {
    const workshop_t *workshop = editor->atelier.workshop;
    const pointer_t *pointer = &editor->atelier.pointer;
    const object_t *exemplar = exemplar_of(editor);
    if (pointer->shift || lookout_is_level(&editor->lookout))
        return pointer->surface;
    if (workshop->ground && (!exemplar || editor->atelier.pairs[0]))
        return pointer->ground;
    float height = exemplar ? exemplar->at.y - workshop_floor(workshop, exemplar->at)
                            : editor->lookout.pivot.y;
    if (exemplar && height > RESTING && rests(editor, exemplar) &&
        fabsf(pointer->surface.y - exemplar->at.y) < 25)
        return pointer->surface;
    float along = ray_to_ground(pointer->ray, workshop->ground, height);
    along = along < 8 * editor->lookout.distance + 100 ? along : editor->lookout.distance;
    return vec3_along(pointer->ray.origin, pointer->ray.direction, along);
}

vec3_t aiming_place(const editor_t *editor) {
    const workshop_t *workshop = editor->atelier.workshop;
    vec3_t at = unsnapped_place(editor);
    float step = editor_step(editor), height = at.y - workshop_floor(workshop, at);
    at = (vec3_t){snap_to(at.x, step), 0, snap_to(at.z, step)};
    at.y = workshop_floor(workshop, at) +
           snap_to(maxf(height, 0), lookout_is_level(&editor->lookout) ? step : 0.1f);
    return at;
}
