#include "app/graph.h"

// Inside quotes, so that an author's text stays text.
static void write_text(const char *text, FILE *out) {
    for (; *text; text++) {
        if (*text == '"' || *text == '\\')
            fputc('\\', out);
        if (*text == '&')
            fputs("&amp;", out);
        else
            fputc(*text == '\n' ? ' ' : *text, out);
    }
}

static void write_course(const course_t *course, FILE *out) {
    for (int i = 0; i < course->count; i++) {
        const checkpoint_t *checkpoint = &course->items[i];
        fprintf(out, "  checkpoint%d [shape=box, style=bold, label=\"%d. ", i, i);
        write_text(checkpoint->title[0] ? checkpoint->title : checkpoint->id, out);
        fputs("\"];\n", out);
        if (i > 0)
            fprintf(out, "  checkpoint%d -> checkpoint%d [style=bold];\n", i - 1, i);
    }
}

static void write_trigger(const trigger_t *trigger, int place, FILE *out) {
    const char *lines[] = {trigger->id, trigger->event, trigger->say ? trigger->say->text : ""};
    fprintf(out, "  trigger%d [shape=note, label=\"", place);
    for (int i = 0; i < COUNT_OF(lines); i++) {
        fputs(i == 1 && lines[i][0] ? "on " : "", out);
        write_text(lines[i], out);
        fputs(lines[i][0] ? "\\n" : "", out);
    }
    fputs("\"];\n", out);
    if (trigger->checkpoint >= 0)
        fprintf(out, "  checkpoint%d -> trigger%d [style=dotted];\n", trigger->checkpoint, place);
    if (trigger->after >= 0)
        fprintf(out, "  trigger%d -> trigger%d;\n", trigger->after, place);
    if (trigger->until >= 0)
        fprintf(out, "  trigger%d -> trigger%d [arrowhead=tee];\n", trigger->until, place);
}

static void write_chart(const chart_t *chart, FILE *out) {
    for (int i = 0; i < chart->nodes.count; i++) {
        const chart_node_t *node = &chart->nodes.items[i];
        fprintf(out, "  state%d [shape=%s%s, label=\"", i, node->ends ? "doubleoctagon" : "box",
                i ? "" : ", style=bold");
        write_text(node->name, out);
        fputs(node->detail[0] ? "\\n" : "", out);
        write_text(node->detail, out);
        fputs("\"];\n", out);
    }
    for (int i = 0; i < chart->edges.count; i++) {
        const chart_edge_t *edge = &chart->edges.items[i];
        fprintf(out, "  state%d -> state%d [label=\"%s\"];\n", edge->from, edge->to, edge->label);
    }
}

void graph_write(const stage_t *stage, FILE *out) {
    outline_t outline = stage->game->outline(stage->world);
    fputs("digraph \"", out);
    write_text(stage->info->title, out);
    fputs("\" {\n  rankdir=LR;\n", out);
    write_course(&outline.course, out);
    write_chart(&outline.chart, out);
    for (int i = 0; i < outline.triggers.count; i++)
        write_trigger(&outline.triggers.items[i], i, out);
    fputs("}\n", out);
}
