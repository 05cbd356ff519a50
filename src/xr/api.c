#include "xr/api.h"

#include "core/memory.h"
#include "core/text.h"
#include "xr/runtime.h"

#include <dlfcn.h>
#include <openxr/openxr_reflection.h>
#include <stdlib.h>
#include <string.h>

#define LOADER "libopenxr_loader.so.1"

static const char *result_name(XrResult result) {
#define NAME(name, value) {name, #name},
    static const struct {
        XrResult result;
        const char *name;
    } names[] = {XR_LIST_ENUM_XrResult(NAME)};
#undef NAME
    for (int i = 0; i < COUNT_OF(names); i++)
        if (names[i].result == result)
            return names[i].name;
    return "?";
}

bool api_check(XrResult result, const char *call, fault_t *fault) {
    return XR_SUCCEEDED(result) ||
           fault_set(fault, _("The headset's runtime failed: %s gave %s (%d)."), call,
                     result_name(result), result);
}

// The loader is never closed, since runtimes leave threads behind.
static PFN_xrGetInstanceProcAddr open_loader(void) {
    void *loader = dlopen(LOADER, RTLD_NOW);
    return loader ? (PFN_xrGetInstanceProcAddr)dlsym(loader, "xrGetInstanceProcAddr") : NULL;
}

static PFN_xrVoidFunction look_up(PFN_xrGetInstanceProcAddr find, XrInstance instance,
                                  const char *name) {
    PFN_xrVoidFunction function = NULL;
    return XR_SUCCEEDED(find(instance, name, &function)) ? function : NULL;
}

#define LOOK_UP(instance, name) ((PFN_xr##name)look_up(find, instance, "xr" #name))

// Keeps those of the names that the runtime offers, and returns how many.
static uint32_t keep_offered(PFN_xrGetInstanceProcAddr find, const char **names, int wanted) {
    PFN_xrEnumerateInstanceExtensionProperties list =
        LOOK_UP(XR_NULL_HANDLE, EnumerateInstanceExtensionProperties);
    uint32_t count = 0, kept = 0;
    list(NULL, 0, &count, NULL);
    XrExtensionProperties *offered = memory_alloc((count + 1) * sizeof *offered);
    for (uint32_t i = 0; i < count; i++)
        offered[i].type = XR_TYPE_EXTENSION_PROPERTIES;
    bool listed = count > 0 && XR_SUCCEEDED(list(NULL, count, &count, offered));
    for (int name = 0; listed && name < wanted; name++)
        for (uint32_t i = 0; i < count; i++)
            if (strcmp(offered[i].extensionName, names[name]) == 0) {
                names[kept++] = names[name];
                break;
            }
    free(offered);
    return kept;
}

static bool open_instance(api_t *api, PFN_xrGetInstanceProcAddr find, fault_t *fault) {
    const char *extensions[] = {XR_KHR_OPENGL_ENABLE_EXTENSION_NAME,
                                XR_KHR_CONVERT_TIMESPEC_TIME_EXTENSION_NAME,
                                XR_EXT_HAND_TRACKING_EXTENSION_NAME, "XR_EXT_user_presence"};
    XrInstanceCreateInfo info = {
        XR_TYPE_INSTANCE_CREATE_INFO,
        .applicationInfo = {"Limber", 1, "Limber", 1, XR_MAKE_VERSION(1, 0, 0)},
        .enabledExtensionCount = keep_offered(find, extensions, COUNT_OF(extensions)),
        .enabledExtensionNames = extensions};
    XrResult result = LOOK_UP(XR_NULL_HANDLE, CreateInstance)(&info, &api->instance);
    if (XR_FAILED(result))
        return fault_set(fault,
                         _("The OpenXR runtime does not answer (%s). Start SteamVR, WiVRn or "
                           "monado-service, and try again."),
                         result_name(result));
#define LOAD(name) api->name = LOOK_UP(api->instance, name);
    API_CALLS(LOAD)
#undef LOAD
    return api->GetOpenGLGraphicsRequirementsKHR ||
           fault_set(fault, _("This OpenXR runtime cannot show OpenGL. SteamVR, WiVRn and Monado "
                              "all can."));
}

static bool find_system(api_t *api, fault_t *fault) {
    XrSystemGetInfo info = {XR_TYPE_SYSTEM_GET_INFO,
                            .formFactor = XR_FORM_FACTOR_HEAD_MOUNTED_DISPLAY};
    XrResult result = api->GetSystem(api->instance, &info, &api->system);
    if (result == XR_ERROR_FORM_FACTOR_UNAVAILABLE)
        return fault_set(fault, _("The OpenXR runtime finds no headset. Connect it and switch it "
                                  "on, and try again."));
    return api_check(result, "xrGetSystem", fault);
}

static bool describe_system(api_t *api, fault_t *fault) {
    XrSystemHandTrackingPropertiesEXT hands = {XR_TYPE_SYSTEM_HAND_TRACKING_PROPERTIES_EXT};
    XrSystemProperties system = {XR_TYPE_SYSTEM_PROPERTIES,
                                 api->CreateHandTrackerEXT ? &hands : NULL};
    bool well = API_TRY(api, fault, GetSystemProperties, api->instance, api->system, &system);
    memcpy(api->name, system.systemName, sizeof api->name);
    api->tracks_hands = hands.supportsHandTracking;
    return well;
}

bool api_open(api_t *api, fault_t *fault) {
    if (!runtime_is_present())
        return fault_set(fault, _("A headset needs an OpenXR runtime, and none is active. Install "
                                  "SteamVR, WiVRn for a standalone headset, or Monado (from Debian "
                                  "13: apt-get install monado-service libopenxr1-monado), and make "
                                  "it the active one, or name its file in XR_RUNTIME_JSON."));
    PFN_xrGetInstanceProcAddr find = open_loader();
    if (!find)
        return fault_set(fault, _("A headset needs %s. On Debian, install libopenxr-loader1."),
                         LOADER);
    return open_instance(api, find, fault) && find_system(api, fault) &&
           describe_system(api, fault);
}

void api_close(api_t *api) {
    if (api->DestroyInstance)
        api->DestroyInstance(api->instance);
}
