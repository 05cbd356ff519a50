// Borrows functions from a shared library when they are first needed, so that the program starts no
// slower for it and still runs without it. The library is never unloaded.
#pragma once
#include "core/fault.h"

// Given a list of functions as a macro, these make a struct of pointers to them, and their names.
// NOLINTNEXTLINE(bugprone-macro-parentheses): a member's name takes no brackets.
#define LOAN_POINTER(function) __typeof__(function) *function;
#define LOAN_NAME(function) #function,

// `names` ends with NULL, and `pointers` has one for each.
bool loan_take(const char *library, const char *const *names, void *pointers, fault_t *fault);
