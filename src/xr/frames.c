// A headset's frames, on the drawing thread.
#include "xr/state.h"

#include "core/system.h"

typedef struct {
    XrTime time;
    XrView views[2];
    pose_t head;
    vec3_t origin;
    XrCompositionLayerProjectionView painted[2];
} stereo_t;

static bool locate(headset_t *headset, stereo_t *stereo) {
    XrViewLocateInfo info = {XR_TYPE_VIEW_LOCATE_INFO, NULL, STEREO, stereo->time, headset->room};
    XrViewState state = {XR_TYPE_VIEW_STATE};
    XrViewStateFlags needed =
        XR_VIEW_STATE_ORIENTATION_VALID_BIT | XR_VIEW_STATE_POSITION_VALID_BIT;
    uint32_t count;
    if (XR_FAILED(
            headset->api.LocateViews(headset->session, &info, &state, 2, &count, stereo->views)) ||
        (state.viewStateFlags & needed) != needed)
        return false;
    XrSpaceLocation head = headset_locate(headset, headset->view, stereo->time);
    stereo->origin = headset_origin(headset, &head, stereo->time);
    // From the eyes themselves, since a second question may get a newer prediction.
    pose_t left = pose_in_seat(stereo->views[0].pose, stereo->origin);
    pose_t right = pose_in_seat(stereo->views[1].pose, stereo->origin);
    stereo->head = (pose_t){vec3_lerp(left.position, right.position, 0.5f),
                            quat_lerp(left.rotation, right.rotation, 0.5f)};
    return true;
}

static render_eye_t eye_of(const stereo_t *stereo, int side, const swapchain_t *swapchain) {
    XrFovf fov = stereo->views[side].fov;
    return (render_eye_t){
        pose_in_seat(stereo->views[side].pose, stereo->origin),
        stereo->head,
        {tanf(fov.angleLeft), tanf(fov.angleRight), tanf(fov.angleDown), tanf(fov.angleUp)},
        {0, 0, swapchain->width, swapchain->height},
        .linear = swapchain->linear};
}

static bool paint_eyes(headset_t *headset, stereo_t *stereo, headset_painter_t *paint,
                       void *context) {
    for (int side = 0; side < 2; side++) {
        const swapchain_t *swapchain = &headset->swapchains[side];
        if (!swapchain_acquire(swapchain, &headset->api, &headset->fault))
            return false;
        paint(context, side, eye_of(stereo, side, swapchain));
        if (!swapchain_release(swapchain, &headset->api, &headset->fault))
            return false;
        stereo->painted[side] = (XrCompositionLayerProjectionView){
            XR_TYPE_COMPOSITION_LAYER_PROJECTION_VIEW,
            NULL,
            stereo->views[side].pose,
            stereo->views[side].fov,
            {swapchain->handle, .imageRect.extent = {swapchain->width, swapchain->height}}};
    }
    return true;
}

static bool end_frame(headset_t *headset, const stereo_t *stereo, bool painted) {
    XrCompositionLayerProjection layer = {XR_TYPE_COMPOSITION_LAYER_PROJECTION,
                                          .space = headset->room, .viewCount = 2,
                                          .views = stereo->painted};
    const XrCompositionLayerBaseHeader *layers[] = {(XrCompositionLayerBaseHeader *)&layer};
    XrFrameEndInfo info = {XR_TYPE_FRAME_END_INFO, .displayTime = stereo->time,
                           .environmentBlendMode = XR_ENVIRONMENT_BLEND_MODE_OPAQUE,
                           .layerCount = painted, .layers = layers};
    return API_TRY(&headset->api, &headset->fault, EndFrame, headset->session, &info);
}

// Without the runtime's help, a frame is taken to be shown one period after it is asked for.
static void compare_clocks(headset_t *headset, const XrFrameState *frame) {
    const api_t *api = &headset->api;
    int64_t now = clock_now();
    struct timespec ours = {now / SECOND, now % SECOND * 1000};
    XrTime theirs = frame->predictedDisplayTime - frame->predictedDisplayPeriod;
    if (api->ConvertTimespecTimeToTimeKHR)
        api->ConvertTimespecTimeToTimeKHR(api->instance, &ours, &theirs);
    atomic_store(&headset->time_gap, theirs - now * 1000);
    headset->display_time = now + (frame->predictedDisplayTime - theirs) / 1000;
    atomic_store(&headset->period, frame->predictedDisplayPeriod);
}

static bool run_frame(headset_t *headset, headset_painter_t *paint, void *context, bool *painted) {
    XrFrameState frame = {XR_TYPE_FRAME_STATE};
    if (!API_TRY(&headset->api, &headset->fault, WaitFrame, headset->session, NULL, &frame) ||
        !API_TRY(&headset->api, &headset->fault, BeginFrame, headset->session, NULL))
        return false;
    compare_clocks(headset, &frame);
    stereo_t stereo = {frame.predictedDisplayTime, {{XR_TYPE_VIEW}, {XR_TYPE_VIEW}}};
    *painted = frame.shouldRender && locate(headset, &stereo);
    return (!*painted || paint_eyes(headset, &stereo, paint, context)) &&
           end_frame(headset, &stereo, *painted);
}

bool headset_draw(headset_t *headset, headset_painter_t *paint, void *context) {
    if (atomic_load(&headset->lost))
        return false;
    bool painted = false;
    bool well = headset_follow(headset, &headset->fault) &&
                (!headset->running || run_frame(headset, paint, context, &painted));
    atomic_store(&headset->lost, !well);
    return well && painted;
}

int64_t headset_display_time(const headset_t *headset) {
    return headset->display_time;
}
