// A headset's session: its start, its states and its spaces.
#include "xr/state.h"

#include "core/memory.h"
#include "core/text.h"

#include <stdio.h>
#include <stdlib.h>

// Of XR_EXT_user_presence, which is newer than Debian 12's headers.
#define PRESENCE_CHANGED ((XrStructureType)1000470000)
typedef struct {
    XrStructureType type;
    const void *next;
    XrSession session;
    XrBool32 present;
} presence_event_t;

headset_t *headset_find(fault_t *fault) {
    headset_t *headset = memory_alloc(sizeof *headset);
    pthread_mutex_init(&headset->lock, NULL);
    if (api_open(&headset->api, fault))
        return headset;
    headset_close(headset);
    return NULL;
}

headset_model_t headset_model(const headset_t *headset) {
    headset_model_t model = {.tracks_hands = headset->api.tracks_hands};
    snprintf(model.name, sizeof model.name, "%s", headset->api.name);
    return model;
}

static bool describe_context(XrGraphicsBindingOpenGLXlibKHR *out, fault_t *fault) {
    *out = (XrGraphicsBindingOpenGLXlibKHR){XR_TYPE_GRAPHICS_BINDING_OPENGL_XLIB_KHR,
                                            .glxContext = glXGetCurrentContext()};
    if (!out->glxContext)
        return fault_set(fault, _("A headset needs Limber's window to be on X11 or XWayland."));
    out->xDisplay = glXGetCurrentDisplay();
    out->glxDrawable = glXGetCurrentDrawable();
    int id = 0, screen = 0, count = 0, visual = 0;
    glXQueryContext(out->xDisplay, out->glxContext, GLX_FBCONFIG_ID, &id);
    glXQueryContext(out->xDisplay, out->glxContext, GLX_SCREEN, &screen);
    GLXFBConfig *configs =
        glXChooseFBConfig(out->xDisplay, screen, (int[]){GLX_FBCONFIG_ID, id, None}, &count);
    if (count > 0) {
        out->glxFBConfig = configs[0];
        glXGetFBConfigAttrib(out->xDisplay, configs[0], GLX_VISUAL_ID, &visual);
        out->visualid = (uint32_t)visual;
    }
    free(configs); // XFree is the same, and would need libX11 to be linked.
    return true;
}

static bool open_session(headset_t *headset, fault_t *fault) {
    const api_t *api = &headset->api;
    // OpenXR insists on being asked. Runtimes that want more than our context refuse it below.
    XrGraphicsRequirementsOpenGLKHR needs = {XR_TYPE_GRAPHICS_REQUIREMENTS_OPENGL_KHR};
    XrGraphicsBindingOpenGLXlibKHR context;
    XrSessionCreateInfo info = {XR_TYPE_SESSION_CREATE_INFO, &context, .systemId = api->system};
    return API_TRY(api, fault, GetOpenGLGraphicsRequirementsKHR, api->instance, api->system,
                   &needs) &&
           describe_context(&context, fault) &&
           API_TRY(api, fault, CreateSession, api->instance, &info, &headset->session);
}

static bool open_space(headset_t *headset, XrReferenceSpaceType type, XrSpace *out,
                       fault_t *fault) {
    XrReferenceSpaceCreateInfo info = {XR_TYPE_REFERENCE_SPACE_CREATE_INFO, NULL, type,
                                       .poseInReferenceSpace.orientation.w = 1};
    return API_TRY(&headset->api, fault, CreateReferenceSpace, headset->session, &info, out);
}

static bool open_spaces(headset_t *headset, fault_t *fault) {
    if (!open_space(headset, XR_REFERENCE_SPACE_TYPE_STAGE, &headset->floor, fault))
        headset->floor = XR_NULL_HANDLE;
    return open_space(headset, XR_REFERENCE_SPACE_TYPE_LOCAL, &headset->room, fault) &&
           open_space(headset, XR_REFERENCE_SPACE_TYPE_VIEW, &headset->view, fault);
}

static bool open_swapchains(headset_t *headset, fault_t *fault) {
    const api_t *api = &headset->api;
    XrViewConfigurationView views[2] = {{XR_TYPE_VIEW_CONFIGURATION_VIEW},
                                        {XR_TYPE_VIEW_CONFIGURATION_VIEW}};
    uint32_t count;
    return API_TRY(api, fault, EnumerateViewConfigurationViews, api->instance, api->system, STEREO,
                   2, &count, views) &&
           swapchain_open(&headset->swapchains[0], api, headset->session, &views[0], fault) &&
           swapchain_open(&headset->swapchains[1], api, headset->session, &views[1], fault);
}

bool headset_start(headset_t *headset, fault_t *fault) {
    if (!open_session(headset, fault))
        return false;
    headset->bare = bare_hands_open(&headset->api, headset->session);
    return open_spaces(headset, fault) && open_swapchains(headset, fault) &&
           actions_open(&headset->actions, &headset->api, headset->session, fault);
}

void headset_close(headset_t *headset) {
    if (!headset)
        return;
    for (int side = 0; side < 2; side++)
        swapchain_close(&headset->swapchains[side]);
    if (headset->session)
        headset->api.DestroySession(headset->session);
    api_close(&headset->api);
    pthread_mutex_destroy(&headset->lock);
    free(headset);
}

static bool lose(fault_t *fault) {
    return fault_set(fault, _("The headset was disconnected."));
}

// A session stops when the headset sleeps, and is ready again when it wakes, any number of times.
static bool enter_state(headset_t *headset, XrSessionState state, fault_t *fault) {
    XrSessionBeginInfo begin = {XR_TYPE_SESSION_BEGIN_INFO, NULL, STEREO};
    if (atomic_exchange(&headset->focused, state == XR_SESSION_STATE_FOCUSED))
        atomic_store(&headset->strayed, true);
    switch (state) {
    case XR_SESSION_STATE_READY:
        headset->running = true;
        return API_TRY(&headset->api, fault, BeginSession, headset->session, &begin);
    case XR_SESSION_STATE_STOPPING:
        headset->running = false;
        return API_TRY(&headset->api, fault, EndSession, headset->session);
    case XR_SESSION_STATE_EXITING:
        atomic_store(&headset->quit, true);
        return true;
    default:
        return state != XR_SESSION_STATE_LOSS_PENDING || lose(fault);
    }
}

// One recentre may be announced for several spaces, and only the room's counts.
static void recentre(headset_t *headset, const XrEventDataReferenceSpaceChangePending *change) {
    if (change->referenceSpaceType != XR_REFERENCE_SPACE_TYPE_LOCAL)
        return;
    pthread_mutex_lock(&headset->lock);
    centre_move(&headset->centre, change->changeTime);
    pthread_mutex_unlock(&headset->lock);
}

typedef union {
    XrEventDataBuffer buffer;
    XrEventDataSessionStateChanged session;
    XrEventDataReferenceSpaceChangePending space;
    presence_event_t presence;
} any_event_t;

static bool handle(headset_t *headset, const any_event_t *event, fault_t *fault) {
    XrStructureType type = event->buffer.type;
    if (type == XR_TYPE_EVENT_DATA_SESSION_STATE_CHANGED)
        return enter_state(headset, event->session.state, fault);
    if (type == XR_TYPE_EVENT_DATA_REFERENCE_SPACE_CHANGE_PENDING)
        recentre(headset, &event->space);
    else if (type == PRESENCE_CHANGED)
        atomic_store(&headset->doffed, !event->presence.present);
    return type != XR_TYPE_EVENT_DATA_INSTANCE_LOSS_PENDING || lose(fault);
}

bool headset_follow(headset_t *headset, fault_t *fault) {
    for (;;) {
        any_event_t event = {{XR_TYPE_EVENT_DATA_BUFFER}};
        XrResult result = headset->api.PollEvent(headset->api.instance, &event.buffer);
        if (result != XR_SUCCESS)
            return api_check(result, "xrPollEvent", fault);
        if (!handle(headset, &event, fault))
            return false;
    }
}

XrSpaceLocation headset_locate(const headset_t *headset, XrSpace space, XrTime time) {
    XrSpaceLocation location = {XR_TYPE_SPACE_LOCATION};
    if (!space || XR_FAILED(headset->api.LocateSpace(space, headset->room, time, &location)))
        location.locationFlags = 0;
    return location;
}

float headset_floor(const headset_t *headset, XrTime time) {
    XrSpaceLocation floor = headset_locate(headset, headset->floor, time);
    return floor.locationFlags & XR_SPACE_LOCATION_POSITION_VALID_BIT ? floor.pose.position.y : NAN;
}

vec3_t headset_origin(headset_t *headset, const XrSpaceLocation *head, XrTime time) {
    pthread_mutex_lock(&headset->lock);
    if (centre_is_due(&headset->centre, time) && location_is_tracked(head))
        centre_settle(&headset->centre, pose_from_xr(head->pose).position,
                      headset_floor(headset, time));
    vec3_t origin = centre_origin(&headset->centre, time);
    pthread_mutex_unlock(&headset->lock);
    return origin;
}
