// Linked into every sanitized program, so that reports are about Limber and not about drivers.
#include <dlfcn.h>
#include <sanitizer/asan_interface.h>
#include <sanitizer/lsan_interface.h>

const char *__asan_default_options(void) {
    return "intercept_tls_get_addr=0:exitcode=99";
}

// assimp drops a stream when it finds a file cut short.
const char *__lsan_default_suppressions(void) {
    return "leak:libassimp.so\n";
}

// An unloaded driver's globals would look like leaks.
int dlclose(void *handle) {
    (void)handle;
    return 0;
}
