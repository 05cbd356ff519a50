// These have the names of the C library's and udev's functions.
// NOLINTBEGIN
#define _DEFAULT_SOURCE
#include "wii/remote.h"

#include <errno.h>
#include <fcntl.h>
#include <linux/input.h>
#include <stdarg.h>
#include <stdatomic.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/socket.h>
#include <sys/syscall.h>
#include <unistd.h>
#include <xwiimote.h>

#pragma GCC diagnostic ignored "-Wmissing-prototypes"

#define PATH "/test/remote"

static const char *const names[] = {XWII_NAME_CORE, XWII_NAME_ACCEL, XWII_NAME_IR};
static const char *const remotes[] = {PATH, NULL}, *const none[] = {NULL};
static const char *const children[] = {PATH "/input0",
                                       PATH "/event0",
                                       PATH "/input1",
                                       PATH "/event1",
                                       PATH "/input2",
                                       PATH "/event2",
                                       NULL};

static atomic_bool loaded, connected, locked;
static atomic_int ours[NODE_COUNT];
static _Thread_local int newest; // The node that was opened last.
static bool rumbling;

void remote_connect(bool forbidden) {
    locked = forbidden;
    loaded = connected = true;
}

// The library takes half a record as it takes the kernel's error.
void remote_disconnect(void) {
    connected = false;
    for (int node = 0; node < NODE_COUNT; node++) {
        send(ours[node], "", 1, MSG_NOSIGNAL);
        close(ours[node]);
    }
}

static void put(remote_node_t node, struct input_event event) {
    gettimeofday(&event.time, NULL);
    send(ours[node], &event, sizeof event, MSG_NOSIGNAL);
}

void remote_send(remote_node_t node, int count, const int *pairs) {
    for (int i = 0; i < count; i++, pairs += 2)
        put(node, (struct input_event){.type = node == NODE_KEYS ? EV_KEY : EV_ABS,
                                       .code = (__u16)pairs[0],
                                       .value = pairs[1]});
    put(node, (struct input_event){.type = EV_SYN});
}

bool remote_is_rumbling(void) {
    struct input_event event;
    if (recv(ours[NODE_KEYS], &event, sizeof event, MSG_DONTWAIT) > 0 && event.type == EV_FF)
        rumbling = event.value;
    return rumbling;
}

int access(const char *path, int mode) {
    if (strcmp(path, "/sys/bus/hid/drivers/wiimote") == 0)
        return loaded ? 0 : -1;
    return faccessat(AT_FDCWD, path, mode, 0);
}

int __open_2(const char *path, int flags) {
    int ends[2];
    if (strncmp(path, PATH, strlen(PATH)) != 0)
        return openat(AT_FDCWD, path, flags);
    errno = EACCES;
    if (locked || socketpair(AF_UNIX, SOCK_SEQPACKET, 0, ends) != 0)
        return -1;
    newest = path[strlen(path) - 1] - '0';
    ours[newest] = ends[0];
    fcntl(ends[1], F_SETFL, O_NONBLOCK);
    return ends[1];
}

int ioctl(int file, unsigned long request, ...) {
    va_list more;
    va_start(more, request);
    void *argument = va_arg(more, void *);
    va_end(more);
    if (_IOC_TYPE(request) != 'E')
        return (int)syscall(SYS_ioctl, file, request, argument);
    if (_IOC_NR(request) == _IOC_NR(EVIOCSFF))
        ((struct ff_effect *)argument)->id = 0;
    else
        snprintf(argument, _IOC_SIZE(request), "%s", names[newest]);
    return 0;
}

// A device is its path, and an entry is a place in a list of paths.
typedef const char *const *entry_t;

#define NOTHING(function) \
    int function(void) {  \
        return 0;         \
    }

NOTHING(udev_unref)
NOTHING(udev_device_unref)
NOTHING(udev_enumerate_add_match_parent)
NOTHING(udev_enumerate_scan_devices)

const void *udev_new(void) {
    return names;
}
entry_t *udev_enumerate_new(void) {
    return malloc(sizeof(entry_t));
}
void udev_enumerate_unref(entry_t *list) {
    free((void *)list);
}
int udev_enumerate_add_match_subsystem(entry_t *list, const char *subsystem) {
    *list = !connected ? none : strcmp(subsystem, "hid") == 0 ? remotes : children;
    return 0;
}
entry_t udev_enumerate_get_list_entry(entry_t *list) {
    return **list ? *list : NULL;
}
entry_t udev_list_entry_get_next(entry_t entry) {
    return entry[1] ? entry + 1 : NULL;
}
const char *udev_list_entry_get_name(entry_t entry) {
    return *entry;
}
const char *udev_device_new_from_syspath(const void *udev, const char *path) {
    (void)udev;
    return strcmp(path, PATH) == 0 ? PATH : path; // The caller's copy may be freed.
}
const char *udev_device_get_action(void) {
    return NULL;
}
const char *udev_device_get_driver(void) {
    return "wiimote";
}
const char *udev_device_get_subsystem(const char *device) {
    return strcmp(device, PATH) == 0 ? "hid" : "input";
}
const char *udev_device_get_syspath(const char *device) {
    return device;
}
const char *udev_device_get_devnode(const char *device) {
    return device;
}
const char *udev_device_get_sysname(const char *device) {
    return strrchr(device, '/') + 1;
}
const char *udev_device_get_sysattr_value(const char *device) {
    return names[device[strlen(device) - 1] - '0'];
}
// NOLINTEND
