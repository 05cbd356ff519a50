// OpenXR's calls. Its loader is opened only when a headset is wanted, so nothing else needs it.
#pragma once
#include "core/fault.h"
#include "core/maths.h"

#include <epoxy/glx.h>
#include <time.h>

#define XR_NO_PROTOTYPES
#define XR_USE_PLATFORM_XLIB
#define XR_USE_GRAPHICS_API_OPENGL
#define XR_USE_TIMESPEC
#include <openxr/openxr.h>
#include <openxr/openxr_platform.h>

// clang-format off
#define API_CALLS(CALL) \
    CALL(AcquireSwapchainImage) CALL(ApplyHapticFeedback) CALL(AttachSessionActionSets) \
    CALL(BeginFrame) CALL(BeginSession) CALL(ConvertTimespecTimeToTimeKHR) CALL(CreateAction) \
    CALL(CreateActionSet) CALL(CreateActionSpace) CALL(CreateReferenceSpace) CALL(CreateSession) \
    CALL(CreateSwapchain) CALL(DestroyInstance) CALL(DestroySession) CALL(EndFrame) \
    CALL(EndSession) CALL(EnumerateSwapchainFormats) CALL(EnumerateSwapchainImages) \
    CALL(EnumerateViewConfigurationViews) CALL(GetActionStateBoolean) CALL(GetActionStateFloat) \
    CALL(GetActionStateVector2f) CALL(GetOpenGLGraphicsRequirementsKHR) CALL(GetSystem) \
    CALL(LocateSpace) CALL(LocateViews) CALL(PollEvent) CALL(ReleaseSwapchainImage) \
    CALL(StringToPath) CALL(SuggestInteractionProfileBindings) CALL(SyncActions) CALL(WaitFrame) \
    CALL(WaitSwapchainImage) CALL(GetSystemProperties) CALL(CreateHandTrackerEXT) \
    CALL(LocateHandJointsEXT)
// clang-format on

typedef struct {
    XrInstance instance;
    XrSystemId system;
    char name[XR_MAX_SYSTEM_NAME_SIZE]; // Of the headset.
    bool tracks_hands;
#define DECLARE(name) PFN_xr##name name;
    API_CALLS(DECLARE) // An extension's are NULL where the runtime lacks it.
#undef DECLARE
} api_t;

// Finds the runtime and its headset. The fault says what to install or to do.
bool api_open(api_t *api, fault_t *fault);
void api_close(api_t *api);
// Whether the result of `call` is a success. If not, the fault names both.
bool api_check(XrResult result, const char *call, fault_t *fault);

#define API_TRY(api, fault, name, ...) api_check((api)->name(__VA_ARGS__), "xr" #name, fault)

static inline pose_t pose_from_xr(XrPosef pose) {
    XrQuaternionf q = pose.orientation;
    return (pose_t){{pose.position.x, pose.position.y, pose.position.z}, {q.x, q.y, q.z, q.w}};
}
