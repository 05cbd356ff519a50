#include "study/statistics.h"

double statistics_mean(const double *values, int count) {
    double sum = 0;
    int present = 0;
    for (int i = 0; i < count; i++) {
        sum += isnan(values[i]) ? 0 : values[i];
        present += !isnan(values[i]);
    }
    return present > 0 ? sum / present : NAN;
}
