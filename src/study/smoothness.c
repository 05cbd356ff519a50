#include "study/smoothness.h"

#include "core/memory.h"

#include <gsl/gsl_fft_real.h>
#include <math.h>
#include <stdlib.h>
#include <string.h>

#define CUT_OFF 10.0 // Hz
#define LEAST_AMPLITUDE 0.05

enum { PADDING = 16 };

static double arc_length(const double *amplitudes, int count) {
    int last = count - 1;
    while (last > 0 && amplitudes[last] < LEAST_AMPLITUDE * amplitudes[0])
        last--;
    double length = 0;
    for (int i = 1; i <= last; i++) {
        double rise = (amplitudes[i] - amplitudes[i - 1]) / amplitudes[0];
        length += sqrt(1.0 / last / last + rise * rise);
    }
    return length;
}

// No speed is negative, so the first amplitude is the greatest.
double smoothness_sparc(const double *speeds, int count, double rate) {
    if (count < 3)
        return NAN;
    int size = PADDING;
    while (size < count * PADDING)
        size *= 2;
    double *bins = memory_alloc((size_t)size * sizeof *bins);
    memcpy(bins, speeds, (size_t)count * sizeof *bins);
    gsl_fft_real_radix2_transform(bins, 1, (size_t)size);
    int kept = (int)fmin(CUT_OFF * size / rate + 1, size / 2.0);
    for (int i = 1; i < kept; i++)
        bins[i] = sqrt(bins[i] * bins[i] + bins[size - i] * bins[size - i]);
    double sparc = bins[0] > 0 ? -arc_length(bins, kept) : NAN;
    free(bins);
    return sparc;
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
