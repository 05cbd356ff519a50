// The server's log: a JSON object to a line, on standard error.
#pragma once

// Names and their texts follow in pairs, and then NULL. Any text is safe.
void log_line(const char *event, ...) __attribute__((sentinel));
