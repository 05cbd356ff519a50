#include "input/gyro.h"

#define SWING 3.0f // Radians a second.

static void give(report_kind_t kind, int unit, report_sink_t sink) {
    sink.take(sink.context, &(report_t){kind, TRACKER_GYRO, unit});
}

void gyros_want(gyros_t *gyros, const gamepads_t *gamepads, bool wanted, report_sink_t sink) {
    for (int i = 0; i < GAMEPAD_LIMIT; i++) {
        gyro_t *gyro = &gyros->gyros[i];
        const gamepad_t *pad = &gamepads->pads[i];
        bool on = wanted && pad->controller;
        if (on == gyro->on && (!on || gyro->id == pad->id))
            continue;
        if (gyro->swung)
            give(REPORT_GONE, i, sink);
        *gyro = (gyro_t){pad->id, on};
        // These do nothing to a gamepad that has no such sensors.
        if (pad->controller) {
            SDL_GameControllerSetSensorEnabled(pad->controller, SDL_SENSOR_ACCEL, on);
            SDL_GameControllerSetSensorEnabled(pad->controller, SDL_SENSOR_GYRO, on);
        }
    }
}

static void discard(void *context, const report_t *report) {
    (void)context, (void)report;
}

// SDL's axes are a hand's already. The fusion runs before the first swing, to know the tilt by
// then.
static void read_sensor(gyros_t *gyros, int unit, const SDL_ControllerSensorEvent *event,
                        int64_t time, report_sink_t sink) {
    gyro_t *gyro = &gyros->gyros[unit];
    vec3_t value = {event->data[0], event->data[1], event->data[2]};
    if (event->sensor == SDL_SENSOR_ACCEL)
        gyro->acceleration = value;
    if (event->sensor != SDL_SENSOR_GYRO)
        return;
    gyro->swung = gyro->swung || gyros->eager || (!gyros->wheels && vec3_length(value) > SWING);
    report_t motion = {.tracker = TRACKER_GYRO,
                       .unit = unit,
                       .time = clocks_time(&gyro->clocks, event->timestamp_us, time),
                       .acceleration = gyro->acceleration,
                       .spin = value};
    fusion_report(&gyro->fusion, motion, gyro->swung ? sink : (report_sink_t){discard});
}

static void read_click(gyros_t *gyros, int unit, int button, report_sink_t sink) {
    gyro_t *gyro = &gyros->gyros[unit];
    bool left = button == SDL_CONTROLLER_BUTTON_LEFTSTICK;
    bool right = button == SDL_CONTROLLER_BUTTON_RIGHTSTICK;
    if (gyros->wheels && left && gyro->swung)
        give(REPORT_GONE, unit, sink);
    if (gyros->wheels && (left || right))
        gyro->swung = right && gyro->fusion.spins;
    if (right && gyro->swung)
        give(REPORT_RECENTRE, unit, sink);
}

void gyros_read(gyros_t *gyros, const SDL_Event *event, int64_t time, report_sink_t sink) {
    for (int i = 0; i < GAMEPAD_LIMIT; i++) {
        const gyro_t *gyro = &gyros->gyros[i];
        if (gyro->on && event->type == SDL_CONTROLLERSENSORUPDATE &&
            event->csensor.which == gyro->id)
            read_sensor(gyros, i, &event->csensor, time, sink);
        if (event->type == SDL_CONTROLLERBUTTONDOWN && event->cbutton.which == gyro->id)
            read_click(gyros, i, event->cbutton.button, sink);
    }
}
