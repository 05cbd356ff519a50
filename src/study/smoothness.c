#include "study/smoothness.h"

#include "core/loan.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

#define CUT_OFF 10.0 // Hz
#define LEAST_AMPLITUDE 0.05

enum { PADDING = 16 };

bool smoother_open(smoother_t *smoother, fault_t *fault) {
    static const char *const names[] = {"gsl_fft_real_radix2_transform", NULL};
    return loan_take("libgsl.so.27", names, (void *)&smoother->transform, fault);
}

void smoother_close(smoother_t *smoother) {
    free(smoother->spectrum.items);
}

// Leaves the amplitudes up to the cut-off at the start of the spectrum, and returns how many.
static int take_spectrum(smoother_t *smoother, const double *speeds, int count, double rate) {
    int size = PADDING;
    while (size < count * PADDING)
        size *= 2;
    smoother->spectrum.count = 0;
    double *bins = ARRAY_EXTEND(&smoother->spectrum, size);
    memset(bins, 0, (size_t)size * sizeof *bins);
    memcpy(bins, speeds, (size_t)count * sizeof *bins);
    smoother->transform(bins, 1, (size_t)size);
    int kept = (int)fmin(CUT_OFF * size / rate + 1, size / 2.0);
    for (int i = 1; i < kept; i++)
        bins[i] = sqrt(bins[i] * bins[i] + bins[size - i] * bins[size - i]);
    return kept;
}

// No speed is negative, so the first amplitude is the greatest.
double smoothness_sparc(smoother_t *smoother, const double *speeds, int count, double rate) {
    if (count < 3)
        return NAN;
    int last = take_spectrum(smoother, speeds, count, rate) - 1;
    const double *bins = smoother->spectrum.items;
    while (last > 0 && bins[last] < LEAST_AMPLITUDE * bins[0])
        last--;
    double length = 0;
    for (int i = 1; i <= last; i++) {
        double rise = (bins[i] - bins[i - 1]) / bins[0];
        length += sqrt(1.0 / last / last + rise * rise);
    }
    return bins[0] > 0 ? -length : NAN;
}

// The time between speeds cancels out.
double smoothness_jerk(const double *speeds, int count) {
    double peak = 0, sum = 0;
    for (int i = 0; i < count; i++)
        peak = fmax(peak, speeds[i]);
    for (int i = 2; i < count; i++) {
        double jerk = speeds[i] - 2 * speeds[i - 1] + speeds[i - 2];
        sum += jerk * jerk;
    }
    return count >= 3 && peak > 0 ? -pow(count, 3) * sum / (peak * peak) : NAN;
}

double smoothness_log_jerk(const double *speeds, int count) {
    return -log(-smoothness_jerk(speeds, count));
}
