// An OpenXR layer for what Monado's simulated headset never does. While the working folder has a
// file called "untracked", "doffed" or "asleep", the program is told that the headset is so. A
// file called "pad" plugs a gamepad in, and "pad-a" holds its A. One called "pinch" brings each
// bare hand's forefinger to its thumb.
#include "core/base.h"
#include "support/virtual_pad.h"

#include <openxr/openxr.h>
#include <string.h>
#include <unistd.h>

// The loader's side of a layer, which Debian 12's headers leave out.
typedef struct creation creation_t;
typedef XrResult create_t(const XrInstanceCreateInfo *, const creation_t *, XrInstance *);

typedef struct {
    uint32_t type, version;
    size_t size;
} preamble_t;

typedef struct link {
    preamble_t preamble;
    char name[XR_MAX_API_LAYER_NAME_SIZE];
    PFN_xrGetInstanceProcAddr find;
    create_t *create;
    struct link *next;
} link_t;

struct creation {
    preamble_t preamble;
    void *loader;
    char settings[512];
    link_t *link;
};

typedef struct {
    preamble_t preamble;
    uint32_t interface;
    XrVersion api;
    PFN_xrGetInstanceProcAddr find;
    create_t *create;
} request_t;

static struct {
    PFN_xrGetInstanceProcAddr find;
    PFN_xrVoidFunction poll, locate, begin, end, wait, joints;
    bool doffed;
    bool stopped; // Between the program's ending the session and its beginning it again.
    int step;     // Through `nap`, or 0 while awake.
    SDL_Joystick *pad;
} below;

static const XrSessionState nap[] = {
    XR_SESSION_STATE_VISIBLE, XR_SESSION_STATE_SYNCHRONIZED, XR_SESSION_STATE_STOPPING,
    XR_SESSION_STATE_IDLE,    XR_SESSION_STATE_READY,        XR_SESSION_STATE_SYNCHRONIZED,
    XR_SESSION_STATE_VISIBLE, XR_SESSION_STATE_FOCUSED,
};

static bool is(const char *mishap) {
    return access(mishap, F_OK) == 0;
}

// It goes idle only once the session is ended, and wakes only once it is begun again.
static bool nap_goes_on(void) {
    if (nap[below.step] == XR_SESSION_STATE_IDLE)
        return below.stopped;
    if (nap[below.step] == XR_SESSION_STATE_READY)
        return !is("asleep");
    return below.step > 0 ? !below.stopped : is("asleep");
}

static void work_pad(void) {
    if (!below.pad && is("pad"))
        below.pad = virtual_pad_attach();
    if (below.pad)
        SDL_JoystickSetVirtualButton(below.pad, SDL_CONTROLLER_BUTTON_A, is("pad-a"));
}

static XrResult poll_event(XrInstance instance, XrEventDataBuffer *out) {
    work_pad();
    XrEventDataSessionStateChanged event = {XR_TYPE_EVENT_DATA_SESSION_STATE_CHANGED};
    if (is("doffed") != below.doffed) {
        // XR_EXT_user_presence's event has this layout, with a truth value for the state.
        event.type = (XrStructureType)1000470000;
        event.state = (XrSessionState)below.doffed;
        below.doffed = !below.doffed;
    } else if (nap_goes_on()) {
        event.state = nap[below.step];
        below.step = (below.step + 1) % COUNT_OF(nap);
    } else {
        return ((PFN_xrPollEvent)below.poll)(instance, out);
    }
    memcpy(out, &event, sizeof event);
    return XR_SUCCESS;
}

static XrResult locate_space(XrSpace space, XrSpace base, XrTime time, XrSpaceLocation *out) {
    XrResult result = ((PFN_xrLocateSpace)below.locate)(space, base, time, out);
    if (is("untracked"))
        out->locationFlags = 0;
    return result;
}

static XrResult locate_joints(XrHandTrackerEXT tracker, const XrHandJointsLocateInfoEXT *info,
                              XrHandJointLocationsEXT *out) {
    XrResult result = ((PFN_xrLocateHandJointsEXT)below.joints)(tracker, info, out);
    if (is("pinch"))
        out->jointLocations[XR_HAND_JOINT_INDEX_TIP_EXT] =
            out->jointLocations[XR_HAND_JOINT_THUMB_TIP_EXT];
    return result;
}

static XrResult begin_session(XrSession session, const XrSessionBeginInfo *info) {
    bool napping = below.stopped;
    below.stopped = false;
    return napping ? XR_SUCCESS : ((PFN_xrBeginSession)below.begin)(session, info);
}

static XrResult end_session(XrSession session) {
    below.stopped = below.step > 0;
    return below.stopped ? XR_SUCCESS : ((PFN_xrEndSession)below.end)(session);
}

static XrResult wait_frame(XrSession session, const XrFrameWaitInfo *info, XrFrameState *out) {
    return below.stopped ? XR_ERROR_SESSION_NOT_RUNNING
                         : ((PFN_xrWaitFrame)below.wait)(session, info, out);
}

static XrResult find(XrInstance instance, const char *name, PFN_xrVoidFunction *out) {
    static const struct {
        const char *name;
        PFN_xrVoidFunction ours, *theirs;
    } calls[] = {
        {"xrPollEvent", (PFN_xrVoidFunction)poll_event, &below.poll},
        {"xrLocateSpace", (PFN_xrVoidFunction)locate_space, &below.locate},
        {"xrLocateHandJointsEXT", (PFN_xrVoidFunction)locate_joints, &below.joints},
        {"xrBeginSession", (PFN_xrVoidFunction)begin_session, &below.begin},
        {"xrEndSession", (PFN_xrVoidFunction)end_session, &below.end},
        {"xrWaitFrame", (PFN_xrVoidFunction)wait_frame, &below.wait},
    };
    XrResult result = below.find(instance, name, out);
    for (int i = 0; i < COUNT_OF(calls) && result == XR_SUCCESS; i++)
        if (strcmp(name, calls[i].name) == 0) {
            *calls[i].theirs = *out;
            *out = calls[i].ours;
        }
    return result;
}

static XrResult create(const XrInstanceCreateInfo *info, const creation_t *creation,
                       XrInstance *out) {
    creation_t rest = *creation;
    rest.link = creation->link->next;
    below.find = creation->link->find;
    return creation->link->create(info, &rest, out);
}

XrResult xrNegotiateLoaderApiLayerInterface(const void *loader, const char *name,
                                            request_t *request);

XrResult xrNegotiateLoaderApiLayerInterface(const void *loader, const char *name,
                                            request_t *request) {
    (void)loader, (void)name;
    *request = (request_t){request->preamble, 1, XR_CURRENT_API_VERSION, find, create};
    return XR_SUCCESS;
}
