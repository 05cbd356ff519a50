#include "audio/screen_reader.h"

#include <dbus/dbus.h>
#include <stdlib.h>

enum { PATIENCE_MILLISECONDS = 500 };

// Frees the question. Nothing is started to answer it.
static DBusMessage *ask(DBusConnection *bus, DBusMessage *question) {
    dbus_message_set_auto_start(question, false);
    DBusMessage *answer =
        dbus_connection_send_with_reply_and_block(bus, question, PATIENCE_MILLISECONDS, NULL);
    dbus_message_unref(question);
    return answer;
}

static bool says_yes(DBusMessage *answer) {
    DBusMessageIter values, value;
    dbus_bool_t yes = false;
    if (!dbus_message_has_signature(answer, DBUS_TYPE_VARIANT_AS_STRING))
        return false;
    dbus_message_iter_init(answer, &values);
    dbus_message_iter_recurse(&values, &value);
    if (dbus_message_iter_get_arg_type(&value) == DBUS_TYPE_BOOLEAN)
        dbus_message_iter_get_basic(&value, &yes);
    return yes;
}

static bool ask_status(DBusConnection *bus) {
    const char *interface = "org.a11y.Status", *property = "ScreenReaderEnabled";
    DBusMessage *question = dbus_message_new_method_call("org.a11y.Bus", "/org/a11y/bus",
                                                         DBUS_INTERFACE_PROPERTIES, "Get");
    dbus_message_append_args(question, DBUS_TYPE_STRING, &interface, DBUS_TYPE_STRING, &property,
                             DBUS_TYPE_INVALID);
    DBusMessage *answer = ask(bus, question);
    bool runs = answer && says_yes(answer);
    if (answer)
        dbus_message_unref(answer);
    return runs;
}

// Left to find the bus itself, the library would start one where there is none.
bool screen_reader_runs(void) {
    const char *address = getenv("DBUS_SESSION_BUS_ADDRESS");
    DBusConnection *bus = address ? dbus_connection_open_private(address, NULL) : NULL;
    if (!bus)
        return false;
    bool runs = dbus_bus_register(bus, NULL) && ask_status(bus);
    dbus_connection_close(bus);
    dbus_connection_unref(bus);
    return runs;
}
