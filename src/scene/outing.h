// An outing is one moment of a circuit (sim/circuit.h), as the views of Flight and Ride see it.
#pragma once
#include "scene/view.h"
#include "sim/circuit.h"

typedef struct {
    const circuit_t *circuit;
    const moment_t *moment;
    // The rest is from the snapshot, brought within bounds. It is zero if there is none.
    pose_t horse; // Its feet, leaning with the slope or into a turn.
    pose_t head;  // The player's, within their seat.
    float yaw, pitch;
    float speed, turn, paced, aloft, fade;
    float over; // After the finish, it rises from 0 to 1 as the horse comes to rest.
    int ring;
    bool tracked;
} outing_t;

outing_t outing_read(const circuit_t *circuit, const moment_t *moment);
// Whether the picture is from the saddle, as in a headset, and not from behind the horse.
bool outing_is_seated(const outing_t *outing);
camera_t outing_camera(const outing_t *outing);
