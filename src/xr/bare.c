#include "xr/bare.h"

// Metres from the thumb's tip to the forefinger's. They are apart so that a pinch does not chatter.
#define PINCH 0.02f
#define RELEASE 0.04f

bare_hands_t bare_hands_open(const api_t *api, XrSession session) {
    bare_hands_t hands = {api};
    for (int hand = 0; api->tracks_hands && hand < 2; hand++) {
        XrHandTrackerCreateInfoEXT info = {XR_TYPE_HAND_TRACKER_CREATE_INFO_EXT,
                                           .hand = hand ? XR_HAND_RIGHT_EXT : XR_HAND_LEFT_EXT};
        if (XR_FAILED(api->CreateHandTrackerEXT(session, &info, &hands.trackers[hand])))
            hands.trackers[hand] = XR_NULL_HANDLE;
    }
    return hands;
}

static bool pinches(const XrHandJointLocationEXT *joints, bool already) {
    const XrHandJointLocationEXT *thumb = &joints[XR_HAND_JOINT_THUMB_TIP_EXT],
                                 *finger = &joints[XR_HAND_JOINT_INDEX_TIP_EXT];
    float gap =
        vec3_distance(pose_from_xr(thumb->pose).position, pose_from_xr(finger->pose).position);
    return thumb->locationFlags & finger->locationFlags & XR_SPACE_LOCATION_POSITION_VALID_BIT &&
           gap < (already ? RELEASE : PINCH);
}

XrSpaceLocation bare_hands_read(bare_hands_t *hands, int hand, XrSpace room, XrTime time) {
    XrHandJointLocationEXT joints[XR_HAND_JOINT_COUNT_EXT] = {0};
    XrHandJointsLocateInfoEXT info = {XR_TYPE_HAND_JOINTS_LOCATE_INFO_EXT, NULL, room, time};
    XrHandJointLocationsEXT found = {XR_TYPE_HAND_JOINT_LOCATIONS_EXT,
                                     .jointCount = COUNT_OF(joints), .jointLocations = joints};
    bool seen =
        hands->trackers[hand] &&
        XR_SUCCEEDED(hands->api->LocateHandJointsEXT(hands->trackers[hand], &info, &found)) &&
        found.isActive;
    hands->pinching[hand] = seen && pinches(joints, hands->pinching[hand]);
    const XrHandJointLocationEXT *palm = &joints[XR_HAND_JOINT_PALM_EXT];
    return (XrSpaceLocation){XR_TYPE_SPACE_LOCATION, NULL, seen ? palm->locationFlags : 0,
                             palm->pose};
}
