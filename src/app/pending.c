#include "app/shell/shell.h"
__attribute__((weak)) bool shell_has_display(void) {
    return false;
}
__attribute__((weak)) bool shell_run(const shell_desc_t *desc, fault_t *fault) {
    (void)desc;
    return fault_set(fault, "no window");
}
