// A cut is the sweep that finds it and the slicing of the mesh into two halves, at random angles.
#include "report.h"

#include "core/random.h"
#include "games/sword/sweep.h"
#include "games/sword/view/melon.h"

enum { CUTS = 1000, REPEATS = 10 };

int main(void) {
    static melon_mesh_t melon, halves[2];
    const sword_world_t world = {.tuning = &(sword_tuning_t){.blade_length = 0.9f},
                                 .radius = 0.16f};
    double times[CUTS];
    random_t random = {1};
    melon_make(&melon);
    for (int cut = 0; cut < CUTS;) {
        vec3_t axis = vec3_unit(vec3_reject(random_in_ball(&random), VEC3_AHEAD));
        vec3_t place = vec3_along((vec3_t){0, 0, -0.7f}, random_in_ball(&random), 0.15f);
        pose_t blade[] = {{.rotation = quat_from_axis(axis, -1)},
                          {.rotation = quat_from_axis(axis, 1)}};
        contact_t contact;
        int hits = 0;
        int64_t began = clock_cpu();
        for (; hits < REPEATS && sweep_blade(&world, blade, (vec3_t[]){place, place}, &contact);
             hits++)
            melon_slice(&melon, contact.normal, contact.offset / world.radius, halves);
        if (hits)
            times[cut++] = (double)(clock_cpu() - began) / REPEATS / 1000;
    }
    report_figure("a melon's cut, median", "ms", median(times, CUTS), AT_MOST, 0.2);
    report_figure("a melon's cut, 99th percentile", "ms", times[CUTS * 99 / 100], AT_MOST, 0.2);
    return report_status();
}
