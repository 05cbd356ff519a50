// Makes prefabs, and changes and unpacks their instances (core/prefab.h). Edits leave the step for
// their caller to commit, or after a fault to abandon.
#pragma once
#include "core/prefab.h"
#include "editor/arrange.h"

// One item that an instance stands for, where it stands.
typedef struct {
    const field_t *list;
    node_t item;
    const char *path; // Its id within the instance, such as "tent/pole", or "".
    vec3_t at;        // In the world.
} member_t;

typedef LIST_OF(member_t) members_t;

bool object_is_instance(const object_t *object);
// Moves the selected items into a prefab with that id, and leaves an instance of it in their place,
// selected. A prefab that has the id already becomes these items, in all its instances.
bool prefabs_make(workshop_t *workshop, const char *id, fault_t *fault);
bool prefabs_members(const workshop_t *workshop, int instance, arena_t *arena, members_t *out,
                     fault_t *fault);
// The instance that has a member just at a place, as seen from above; or -1.
int prefabs_owner(const workshop_t *workshop, vec3_t place);
// Puts its members in its place, as a group, and selects them.
bool prefabs_unpack(workshop_t *workshop, int instance, fault_t *fault);

// One key of one member of an instance.
typedef struct {
    int instance;
    const char *path, *key;
} member_key_t;

// Its value in the prefab's own terms, or NULL. `own` says whether the instance has overridden it.
const element_t *prefabs_read(const workshop_t *workshop, member_key_t where, bool *own);
// Sets it for this instance, or in the prefab for all. `yaml` is "" to take the value away. It is a
// fault if a file that loaded no longer would.
bool prefabs_write(workshop_t *workshop, member_key_t where, const char *yaml, bool for_all,
                   fault_t *fault);
