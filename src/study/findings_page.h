// A study's report.
#pragma once
#include "study/findings.h"

// There must be the findings of one version at least.
bool findings_write(findings_list_t findings, const char *path, fault_t *fault);
