// Statistics of samples. A NaN among the values is a missing one, and is left out.
#pragma once
#include "core/maths.h"

// NaN if there are none.
double statistics_mean(const double *values, int count);
