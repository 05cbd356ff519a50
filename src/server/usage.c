#include "server/usage.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

size_t usage_bytes(const char *label) {
    char line[256];
    size_t kilobytes = 0;
    FILE *file = fopen("/proc/self/status", "re");
    if (!file)
        return 0;
    while (fgets(line, sizeof line, file))
        if (strncmp(line, label, strlen(label)) == 0)
            kilobytes = strtoull(line + strlen(label), NULL, 10);
    fclose(file);
    return kilobytes << 10;
}
