#include "xr/actions.h"

#include "core/text.h"

#include <stdio.h>

enum { SIMPLE, TOUCH, INDEX, VIVE, WMR, PROFILE_COUNT };

static const char *const profiles[PROFILE_COUNT] = {
    "khr/simple_controller", "oculus/touch_controller", "valve/index_controller",
    "htc/vive_controller", "microsoft/motion_controller"};

typedef enum { AIM, BUZZ, TRIGGER, STICK, BUTTON, SELECT, WALK } role_t;

#define L(path) "left/input/" path
#define R(path) "right/input/" path
#define ALL(path) path, path, path, path, path
#define PAD(name) SDL_CONTROLLER_BUTTON_##name

// clang-format off
static const struct {
    const char *name, *label; // Runtimes store the name with a player's own bindings.
    role_t role;
    int code;                         // A gamepad's button or axis, or else the hand.
    const char *paths[PROFILE_COUNT]; // Under /user/hand. NULL where a controller has none.
} table[] = {
    {"left_aim", N_("Left aim"), AIM, 0, {ALL(L("aim/pose"))}},
    {"right_aim", N_("Right aim"), AIM, 1, {ALL(R("aim/pose"))}},
    {"left_buzz", N_("Left vibration"), BUZZ, 0, {ALL("left/output/haptic")}},
    {"right_buzz", N_("Right vibration"), BUZZ, 1, {ALL("right/output/haptic")}},
    {"left_trigger", N_("Left trigger"), TRIGGER, SDL_CONTROLLER_AXIS_TRIGGERLEFT,
     {NULL, L("trigger/value"), L("trigger/value"), L("trigger/value"), L("trigger/value")}},
    {"right_trigger", N_("Right trigger"), TRIGGER, SDL_CONTROLLER_AXIS_TRIGGERRIGHT,
     {NULL, R("trigger/value"), R("trigger/value"), R("trigger/value"), R("trigger/value")}},
    {"left_stick", N_("Left stick"), STICK, SDL_CONTROLLER_AXIS_LEFTX,
     {NULL, L("thumbstick"), L("thumbstick"), L("trackpad"), L("thumbstick")}},
    {"right_stick", N_("Right stick"), STICK, SDL_CONTROLLER_AXIS_RIGHTX,
     {NULL, R("thumbstick"), R("thumbstick"), R("trackpad"), R("thumbstick")}},
    {"left_grip", N_("Left grip"), BUTTON, PAD(LEFTSHOULDER),
     {NULL, L("squeeze/value"), L("squeeze/value"), L("squeeze/click"), L("squeeze/click")}},
    {"right_grip", N_("Right grip"), BUTTON, PAD(RIGHTSHOULDER),
     {NULL, R("squeeze/value"), R("squeeze/value"), R("squeeze/click"), R("squeeze/click")}},
    {"left_click", N_("Left stick click"), BUTTON, PAD(LEFTSTICK),
     {NULL, L("thumbstick/click"), L("thumbstick/click"), NULL, L("thumbstick/click")}},
    {"right_click", N_("Right stick click"), BUTTON, PAD(RIGHTSTICK),
     {NULL, R("thumbstick/click"), R("thumbstick/click"), NULL, R("thumbstick/click")}},
    {"a", N_("A button"), BUTTON, PAD(A),
     {NULL, R("a/click"), R("a/click"), R("trackpad/click"), R("trackpad/click")}},
    {"b", N_("B button"), BUTTON, PAD(B), {[TOUCH] = R("b/click")}},
    {"x", N_("X button"), BUTTON, PAD(X),
     {NULL, L("x/click"), L("a/click"), L("trackpad/click"), L("trackpad/click")}},
    {"y", N_("Y button"), BUTTON, PAD(Y),
     {NULL, L("y/click"), L("b/click"), R("menu/click"), R("menu/click")}},
    {"pause", N_("Pause"), BUTTON, PAD(START),
     {L("menu/click"), L("menu/click"), R("b/click"), L("menu/click"), L("menu/click")}},
    {"left_select", N_("Left grip, then trigger"), SELECT, 0, {[SIMPLE] = L("select/click")}},
    {"right_select", N_("Right grip, then trigger"), SELECT, 1, {[SIMPLE] = R("select/click")}},
    {"walk", N_("Move forward"), WALK, 0, {[SIMPLE] = R("menu/click")}},
};
// clang-format on
static_assert(COUNT_OF(table) <= ACTION_LIMIT, "room for each");

static XrActionType type_of(role_t role) {
    return role == AIM       ? XR_ACTION_TYPE_POSE_INPUT
           : role == BUZZ    ? XR_ACTION_TYPE_VIBRATION_OUTPUT
           : role == TRIGGER ? XR_ACTION_TYPE_FLOAT_INPUT
           : role == STICK   ? XR_ACTION_TYPE_VECTOR2F_INPUT
                             : XR_ACTION_TYPE_BOOLEAN_INPUT;
}

static bool create(actions_t *actions, int row, fault_t *fault) {
    XrActionCreateInfo info = {XR_TYPE_ACTION_CREATE_INFO, .actionType = type_of(table[row].role)};
    snprintf(info.actionName, sizeof info.actionName, "%s", table[row].name);
    snprintf(info.localizedActionName, sizeof info.localizedActionName, "%s", _(table[row].label));
    if (!API_TRY(actions->api, fault, CreateAction, actions->set, &info, &actions->actions[row]))
        return false;
    XrActionSpaceCreateInfo space = {XR_TYPE_ACTION_SPACE_CREATE_INFO,
                                     .action = actions->actions[row],
                                     .poseInActionSpace.orientation.w = 1};
    return table[row].role != AIM ||
           API_TRY(actions->api, fault, CreateActionSpace, actions->session, &space,
                   &actions->aims[table[row].code]);
}

static XrPath path_of(const api_t *api, const char *folder, const char *name) {
    char text[XR_MAX_PATH_LENGTH];
    XrPath path = XR_NULL_PATH;
    snprintf(text, sizeof text, "%s/%s", folder, name);
    api->StringToPath(api->instance, text, &path);
    return path;
}

static bool suggest(const actions_t *actions, int profile, fault_t *fault) {
    const api_t *api = actions->api;
    XrActionSuggestedBinding bindings[COUNT_OF(table)];
    XrInteractionProfileSuggestedBinding info = {
        XR_TYPE_INTERACTION_PROFILE_SUGGESTED_BINDING,
        .interactionProfile = path_of(api, "/interaction_profiles", profiles[profile]),
        .suggestedBindings = bindings};
    for (int row = 0; row < COUNT_OF(table); row++)
        if (table[row].paths[profile])
            bindings[info.countSuggestedBindings++] = (XrActionSuggestedBinding){
                actions->actions[row], path_of(api, "/user/hand", table[row].paths[profile])};
    return API_TRY(api, fault, SuggestInteractionProfileBindings, api->instance, &info);
}

bool actions_open(actions_t *actions, const api_t *api, XrSession session, fault_t *fault) {
    *actions = (actions_t){api, session};
    XrActionSetCreateInfo info = {XR_TYPE_ACTION_SET_CREATE_INFO, NULL, "limber", "Limber"};
    bool well = API_TRY(api, fault, CreateActionSet, api->instance, &info, &actions->set);
    for (int row = 0; well && row < COUNT_OF(table); row++)
        well = create(actions, row, fault);
    for (int profile = 0; well && profile < PROFILE_COUNT; profile++)
        well = suggest(actions, profile, fault);
    XrSessionActionSetsAttachInfo sets = {XR_TYPE_SESSION_ACTION_SETS_ATTACH_INFO, NULL, 1,
                                          &actions->set};
    return well && API_TRY(api, fault, AttachSessionActionSets, session, &sets);
}

static bool *switch_of(controllers_state_t *state, int row) {
    role_t role = table[row].role;
    return role == BUTTON   ? &state->buttons[table[row].code]
           : role == SELECT ? &state->select[table[row].code]
                            : &state->right_menu;
}

// An action that is bound to nothing reads as at rest.
static void read_row(const actions_t *actions, int row, controllers_state_t *out) {
    XrActionStateGetInfo info = {XR_TYPE_ACTION_STATE_GET_INFO, .action = actions->actions[row]};
    XrActionType type = type_of(table[row].role);
    if (type == XR_ACTION_TYPE_FLOAT_INPUT) {
        XrActionStateFloat state = {XR_TYPE_ACTION_STATE_FLOAT};
        actions->api->GetActionStateFloat(actions->session, &info, &state);
        out->axes[table[row].code] = state.currentState;
    } else if (type == XR_ACTION_TYPE_VECTOR2F_INPUT) {
        XrActionStateVector2f state = {XR_TYPE_ACTION_STATE_VECTOR2F};
        actions->api->GetActionStateVector2f(actions->session, &info, &state);
        out->axes[table[row].code] = state.currentState.x;
        out->axes[table[row].code + 1] = -state.currentState.y; // A gamepad's runs downwards.
    } else if (type == XR_ACTION_TYPE_BOOLEAN_INPUT) {
        XrActionStateBoolean state = {XR_TYPE_ACTION_STATE_BOOLEAN};
        actions->api->GetActionStateBoolean(actions->session, &info, &state);
        *switch_of(out, row) = state.currentState;
    }
}

bool actions_read(const actions_t *actions, controllers_state_t *out) {
    *out = (controllers_state_t){0};
    XrActiveActionSet active = {actions->set};
    XrActionsSyncInfo info = {XR_TYPE_ACTIONS_SYNC_INFO, NULL, 1, &active};
    if (actions->api->SyncActions(actions->session, &info) != XR_SUCCESS)
        return false;
    for (int row = 0; row < COUNT_OF(table); row++)
        read_row(actions, row, out);
    return true;
}

void actions_pulse(const actions_t *actions, int hand, pulse_t pulse) {
    XrHapticVibration buzz = {XR_TYPE_HAPTIC_VIBRATION, NULL, (XrDuration)(pulse.seconds * 1e9),
                              XR_FREQUENCY_UNSPECIFIED, pulse.strength};
    for (int row = 0; row < COUNT_OF(table); row++) {
        XrHapticActionInfo info = {XR_TYPE_HAPTIC_ACTION_INFO, .action = actions->actions[row]};
        if (table[row].role == BUZZ && table[row].code == hand)
            actions->api->ApplyHapticFeedback(actions->session, &info, (XrHapticBaseHeader *)&buzz);
    }
}
