// A group is a `group: camp/tents` key on its items, which so stay in their lists and their order.
// Edits leave the step for their caller to commit.
#pragma once
#include "editor/arrange.h"

// The outermost group that an object's item is in, or "".
phrase_t group_of(const object_t *object);
// Selects the rest of each group that has anything selected.
void groups_widen(workshop_t *workshop);
// Puts the selected items, with the groups that they are in, into a new one. Returns how many.
int groups_make(workshop_t *workshop, const char *name);
// Takes the selected items out of their outermost groups. Returns how many.
int groups_part(workshop_t *workshop);
// A name that no group has, such as "camp-2" from "camp".
phrase_t groups_fresh_name(const workshop_t *workshop, const char *like);
// Gives the copies of each group that is wholly selected a group of their own. `copies` are items
// that the workshop has yet to follow.
void groups_rename_copies(workshop_t *workshop, element_t *const *copies, int count);
