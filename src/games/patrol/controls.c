#include "games/patrol/controls.h"

#include "core/text.h"
#include "games/patrol/report.h"

const control_t patrol_controls[PATROL_CONTROL_COUNT] = {
    WALK_AND_LOOK_CONTROLS,
    {"fire", N_("Fire"), PATROL_BUTTON_FIRE, .key = "Mouse Left", .pad = "righttrigger+",
     .gun_key = "Left Ctrl"},
    {"scope", N_("Scope"), PATROL_BUTTON_SCOPE, .key = "Mouse Right", .pad = "lefttrigger+",
     .gun_key = "Z"},
    {"reload", N_("Reload"), PATROL_BUTTON_RELOAD, .key = "R", .pad = "x", .gun_key = "F2"},
    {"jump", N_("Jump"), PATROL_BUTTON_JUMP, .key = "Space", .pad = "a", .gun_key = "F3"},
    {"crouch", N_("Crouch"), PATROL_BUTTON_CROUCH, .key = "C", .pad = "b", .gun_key = "F4"},
    {"recalibrate", N_("Recalibrate"), PATROL_BUTTON_RECALIBRATE, .key = "G",
     .pad = "rightshoulder", .gun_key = "F5"},
    {"glance", N_("Look aside"), PATROL_BUTTON_GLANCE, .key = "Q", .pad = "leftshoulder"},
    {"skip", N_("Skip speech"), PATROL_BUTTON_SKIP, .key = "Tab", .pad = "y", .gun_key = "F1"},
};
