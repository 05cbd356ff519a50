// Embree: the oracle for rays in their test, and the peer in their benchmark.
#pragma once
#include "sim/collision.h"

#include <embree3/rtcore.h>

static inline RTCScene embree_scene(RTCDevice device, const triangle_t *triangles, int count,
                                    enum RTCSceneFlags flags) {
    RTCGeometry mesh = rtcNewGeometry(device, RTC_GEOMETRY_TYPE_TRIANGLE);
    vec3_t *corners = rtcSetNewGeometryBuffer(mesh, RTC_BUFFER_TYPE_VERTEX, 0, RTC_FORMAT_FLOAT3,
                                              sizeof(vec3_t), 3 * count);
    unsigned *indices = rtcSetNewGeometryBuffer(mesh, RTC_BUFFER_TYPE_INDEX, 0, RTC_FORMAT_UINT3,
                                                3 * sizeof(unsigned), count);
    for (int i = 0; i < 3 * count; i++) {
        corners[i] = triangles[i / 3].corners[i % 3];
        indices[i] = i;
    }
    rtcCommitGeometry(mesh);
    RTCScene scene = rtcNewScene(device);
    rtcSetSceneFlags(scene, flags);
    rtcAttachGeometry(scene, mesh);
    rtcReleaseGeometry(mesh);
    rtcCommitScene(scene);
    return scene;
}

static inline struct RTCRayHit embree_ray(RTCScene scene, vec3_t origin, vec3_t direction,
                                          float reach) {
    struct RTCIntersectContext context;
    rtcInitIntersectContext(&context);
    struct RTCRayHit ray = {
        .ray = {origin.x, origin.y, origin.z, 0, direction.x, direction.y, direction.z, 0, reach},
        .hit.geomID = RTC_INVALID_GEOMETRY_ID,
    };
    ray.ray.mask = UINT32_MAX;
    rtcIntersect1(scene, &context, &ray);
    return ray;
}
