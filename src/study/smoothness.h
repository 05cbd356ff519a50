// How smooth one movement is, from its speeds at even times. Nearer zero is smoother. Neither
// measure depends on the movement's size or on how long it takes.
#pragma once

// Each is NaN for fewer than three speeds, or if all are zero. `rate` is in Hz.

// The spectral arc length, padded 16 times, up to 10 Hz and down to 5% of the peak.
double smoothness_sparc(const double *speeds, int count, double rate);
// The dimensionless jerk, as a negative number, and minus the natural logarithm of its size.
double smoothness_jerk(const double *speeds, int count);
double smoothness_log_jerk(const double *speeds, int count);
