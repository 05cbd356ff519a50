// Finds where in a project each of its faults is.
#include "app/catalog.h"
#include "app/project.h"

#include <stdio.h>
#include <string.h>

static finding_t locate(const project_t *project, const char *text, arena_t *arena) {
    finding_t finding = {arena_format(arena, "%s", text), .object = -1};
    for (int i = 0; i < project->workshop.folio_count; i++) {
        const document_t *document = project->workshop.folios[i].document;
        size_t length = strlen(document_name(document));
        position_t at;
        int used = 0;
        if (strncmp(text, document_name(document), length) != 0 ||
            sscanf(text + length, ":%d:%d: %n", &at.line, &at.column, &used) < 2)
            continue;
        element_t *element = document_at(document, at);
        finding = (finding_t){finding.cause + length + used, element, i,
                              workshop_find(&project->workshop, element)};
        break;
    }
    return finding;
}

findings_t project_findings(const project_t *project, const stage_t *stage, const fault_t *fault,
                            arena_t *arena) {
    findings_t findings = {ARENA_NEW(arena, finding_t, 2)};
    fault_t own;
    if (!stage)
        findings.items[findings.count++] = locate(project, fault->text, arena);
    if (stage && !catalog_check_names(stage, &own))
        findings.items[findings.count++] = locate(project, own.text, arena);
    if (stage && stage->game->audit && !stage->game->audit(stage->world, &own))
        findings.items[findings.count++] = locate(project, own.text, arena);
    return findings;
}
