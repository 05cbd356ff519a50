// A command's description, and one call of it with its arguments parsed.
#pragma once
#include "core/content.h"

#include <jansson.h>

typedef enum { STATUS_OK, STATUS_FAILED, STATUS_MISUSED } status_t;

enum { FLAG_LIMIT = 24, ANY_NUMBER = INT32_MAX };

typedef struct {
    const char *name;
    const char *value; // What its value is called in the help, or NULL for a switch.
    const char *help;
} flag_t;

typedef struct call call_t;

typedef struct {
    const char *name, *operands, *summary;
    int least_operands, most_operands;
    flag_t flags[FLAG_LIMIT]; // Besides those of every command. Ends with a NULL name.
    status_t (*run)(call_t *call);
} command_t;

typedef struct {
    const char *name, *value;
} given_flag_t;

struct call {
    const command_t *command;
    LIST_OF(const char *) operands;
    LIST_OF(given_flag_t) flags;
    bool json;
    json_t *answer; // Printed with --json, and released, once the command has run.
    fault_t fault;  // Printed if the command fails and it is not empty.
    bool told;      // A window has already printed the fault.
    arena_t arena;
};

// Parses the words after the command's name. False on a wrong call.
bool call_parse(call_t *call, const command_t *command, int count, char **words);
void call_print_help(const command_t *command);

// A flag's last value, "" for a switch that was given, or NULL.
const char *call_text(const call_t *call, const char *name);
// All of a flag's values.
settings_t call_texts(call_t *call, const char *name);
// These leave `out` alone if the flag was not given, and return false on a wrong call.
bool call_number(call_t *call, const char *name, double least, double most, double *out);
bool call_seed(call_t *call, uint64_t *out);
// Whether to delete `what`: by --yes, or by asking at a terminal.
bool call_confirm(call_t *call, const char *what);
// The data folder. It may not exist yet.
const char *call_data(call_t *call);
// Sets the fault. Always returns STATUS_MISUSED.
status_t call_misused(call_t *call, const char *format, ...) PRINTF_LIKE(2, 3);
