#include "core/loan.h"

#include <dlfcn.h>
#include <string.h>

bool loan_take(const char *library, const char *const *names, void *pointers, fault_t *fault) {
    void *handle = dlopen(library, RTLD_LAZY | RTLD_LOCAL);
    if (!handle)
        return fault_set(fault, "%s", dlerror());
    for (int i = 0; names[i]; i++) {
        void *function = dlsym(handle, names[i]);
        if (!function)
            return fault_set(fault, "%s", dlerror());
        memcpy((char *)pointers + i * sizeof function, &function, sizeof function);
    }
    return true;
}
