// Removes the half-written files of long work if a signal, such as Ctrl-C's, ends the program.
#pragma once

// For two files at most, on one thread. The path must last until `litter_forget`.
void litter_note(const char *path);
void litter_forget(void);
