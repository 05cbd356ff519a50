#include "input/wii.h"

#include "core/loan.h"
#include "core/memory.h"
#include "core/system.h"
#include "core/text.h"
#include "input/wii_remote.h"

#include <errno.h>
#include <poll.h>
#include <pthread.h>
#include <stdatomic.h>
#include <stdio.h>
#include <string.h>
#include <unistd.h>

// clang-format off
#define FUNCTIONS(X) \
    X(xwii_monitor_new) X(xwii_monitor_poll) X(xwii_monitor_unref) X(xwii_iface_new) \
    X(xwii_iface_unref) X(xwii_iface_open) X(xwii_iface_opened) X(xwii_iface_get_fd) \
    X(xwii_iface_dispatch) X(xwii_iface_rumble)
// clang-format on

#define DRIVER "/sys/bus/hid/drivers/wiimote"

enum { BUSY_WAIT = 10, IDLE_WAIT = 100 }; // Milliseconds.
// A new remote's nodes appear one by one, and only then are their owners set.
enum { TRIES = 2 };

typedef struct {
    char name[128];            // Its Bluetooth address. Empty if none ever had this place.
    struct xwii_iface *device; // NULL while it is away.
    int failures;
    wii_remote_t remote;
    bool rumbling;
    _Atomic int64_t rumble_until;
} slot_t;

struct wii {
    struct {
        FUNCTIONS(LOAN_POINTER)
    } library;
    report_sink_t sink;
    slot_t slots[WII_LIMIT];
    pthread_t thread;
    bool started;
    atomic_bool stopping, troubled;
    fault_t trouble; // The thread's, except while `troubled`.
};

// Its path changes each time that it connects, so that names it only if it has no address.
static void read_name(const char *path, char *name, size_t size) {
    char line[512];
    snprintf(name, size, "%s", strrchr(path, '/'));
    snprintf(line, sizeof line, "%s/uevent", path);
    FILE *file = fopen(line, "re");
    while (file && fgets(line, sizeof line, file))
        if (strncmp(line, "HID_UNIQ=", 9) == 0 && line[9] != '\n')
            snprintf(name, size, "%.32s", line + 9);
    if (file)
        fclose(file);
}

// The place that it had, or one that none has had, or that of one that has left.
static slot_t *slot_for(wii_t *wii, const char *name) {
    for (slot_t *slot = wii->slots; slot < wii->slots + WII_LIMIT; slot++)
        if (!slot->name[0] || strcmp(slot->name, name) == 0)
            return slot;
    for (slot_t *slot = wii->slots; slot < wii->slots + WII_LIMIT; slot++)
        if (!slot->device)
            return slot;
    return NULL;
}

static void complain(wii_t *wii, int error) {
    if (wii->troubled)
        return;
    if (error == EACCES || error == EPERM)
        fault_set(&wii->trouble, "%s",
                  _("A Wii remote is connected, but you may not open it in /dev/input. Run "
                    "\"sudo adduser $USER input\", and log in again."));
    else
        fault_set(&wii->trouble, _("A Wii remote cannot be opened: %s"), strerror(error));
    wii->troubled = true;
}

// It does without the camera, which some copies of the remote lack.
static int open_device(wii_t *wii, const char *path, struct xwii_iface **out) {
    struct xwii_iface *device;
    int error = wii->library.xwii_iface_new(&device, path);
    if (error)
        return -error;
    error = wii->library.xwii_iface_open(device,
                                         XWII_IFACE_CORE | XWII_IFACE_ACCEL | XWII_IFACE_WRITABLE);
    if (error) {
        wii->library.xwii_iface_unref(device);
        return -error;
    }
    wii->library.xwii_iface_open(device, XWII_IFACE_IR);
    *out = device;
    return 0;
}

static void welcome(wii_t *wii, const char *path) {
    char name[sizeof wii->slots->name];
    read_name(path, name, sizeof name);
    slot_t *slot = slot_for(wii, name);
    if (!slot || slot->device)
        return;
    memcpy(slot->name, name, sizeof name);
    slot->remote = (wii_remote_t){(int)(slot - wii->slots)};
    int error = open_device(wii, path, &slot->device);
    slot->failures = error ? slot->failures + 1 : 0;
    if (slot->failures == TRIES)
        complain(wii, error);
}

// Looking again, unlike waiting to be told, also finds one whose nodes were not ready before.
static void look(wii_t *wii) {
    struct xwii_monitor *monitor = wii->library.xwii_monitor_new(false, false);
    for (char *path; (path = wii->library.xwii_monitor_poll(monitor)); free(path))
        welcome(wii, path);
    wii->library.xwii_monitor_unref(monitor);
}

static void dismiss(wii_t *wii, slot_t *slot) {
    if (slot->rumbling)
        wii->library.xwii_iface_rumble(slot->device, false);
    wii->library.xwii_iface_unref(slot->device);
    slot->device = NULL;
    slot->rumbling = false;
    wii->sink.take(wii->sink.context,
                   &(report_t){REPORT_GONE, TRACKER_WII, slot->remote.unit, clock_now()});
}

// The kernel stamps events by the calendar, which may be set at any time. Only their age is used.
static int64_t time_of(const struct xwii_event *event) {
    struct timeval wall;
    gettimeofday(&wall, NULL);
    int64_t age = (wall.tv_sec - event->time.tv_sec) * SECOND + wall.tv_usec - event->time.tv_usec;
    return clock_now() - (age > 0 && age < SECOND ? age : 0);
}

static void serve(wii_t *wii, slot_t *slot) {
    struct xwii_event event;
    while (wii->library.xwii_iface_dispatch(slot->device, &event, sizeof event) == 0)
        wii_remote_take(&slot->remote, &event, time_of(&event), wii->sink);
    if (!(wii->library.xwii_iface_opened(slot->device) & XWII_IFACE_CORE)) {
        dismiss(wii, slot);
        return;
    }
    wii_remote_rest(&slot->remote, clock_now(), wii->sink);
    bool rumbling = clock_now() < slot->rumble_until;
    if (rumbling != slot->rumbling)
        wii->library.xwii_iface_rumble(slot->device, rumbling);
    slot->rumbling = rumbling;
}

static void await_events(const wii_t *wii) {
    struct pollfd waits[WII_LIMIT];
    nfds_t count = 0;
    for (const slot_t *slot = wii->slots; slot < wii->slots + WII_LIMIT; slot++)
        if (slot->device)
            waits[count++] = (struct pollfd){wii->library.xwii_iface_get_fd(slot->device), POLLIN};
    poll(waits, count, count ? BUSY_WAIT : IDLE_WAIT);
}

static bool borrow(wii_t *wii) {
    fault_t why;
    if (loan_take("libxwiimote.so.2", (const char *[]){FUNCTIONS(LOAN_NAME) NULL}, &wii->library,
                  &why))
        return true;
    fault_set(&wii->trouble, _("Wii remotes need libxwiimote2: %s"), why.text);
    wii->troubled = true;
    return false;
}

static void *run(void *context) {
    wii_t *wii = context;
    if (!borrow(wii))
        return NULL;
    for (int64_t looked = 0; !wii->stopping; await_events(wii)) {
        if (clock_now() - looked >= SECOND) {
            look(wii);
            looked = clock_now();
        }
        for (slot_t *slot = wii->slots; slot < wii->slots + WII_LIMIT; slot++)
            if (slot->device)
                serve(wii, slot);
    }
    return NULL;
}

static wii_t *wii_open(report_sink_t sink) {
    wii_t *wii = memory_alloc(sizeof *wii);
    wii->sink = sink;
    int error = pthread_create(&wii->thread, NULL, run, wii);
    wii->started = !error;
    if (error)
        complain(wii, error);
    return wii;
}

void wii_close(wii_t *wii) {
    if (!wii)
        return;
    wii->stopping = true;
    if (wii->started)
        pthread_join(wii->thread, NULL);
    for (slot_t *slot = wii->slots; slot < wii->slots + WII_LIMIT; slot++)
        if (slot->device)
            dismiss(wii, slot);
    free(wii);
}

bool remotes_follow(remotes_t *remotes, int64_t now, report_sink_t sink, fault_t *fault) {
    if (!remotes->wii && now - remotes->looked >= SECOND) {
        remotes->looked = now;
        remotes->wii = access(DRIVER, F_OK) == 0 ? wii_open(sink) : NULL;
    }
    wii_t *wii = remotes->wii;
    if (!wii || !wii->troubled)
        return true;
    *fault = wii->trouble;
    wii->troubled = false;
    return false;
}

void wii_rumble(wii_t *wii, int unit, float seconds) {
    int64_t until = clock_now() + (int64_t)(seconds * SECOND);
    if (wii && until > wii->slots[unit].rumble_until)
        wii->slots[unit].rumble_until = until;
}
