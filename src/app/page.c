#include "app/page.h"

#include "core/system.h"

#include <stdarg.h>
#include <stdlib.h>
#include <string.h>

static const char style[] =
    "body{max-width:72rem;margin:0 auto;padding:2rem 1.25rem;background:#17131a;color:#ece6e8;"
    "font:1rem/1.55 Inter,system-ui,sans-serif}"
    "h1{font-size:3rem;margin:0}h2{margin:3rem 0 0}p{color:#c3b9bf}a{color:#a8efff}"
    ".pictures{display:grid;gap:.75rem;grid-template-columns:repeat(auto-fit,minmax(min(28rem,100%)"
    ",1fr))}"
    "img{width:100%;height:auto;display:block;border-radius:.5rem}"
    "dl{display:flex;flex-wrap:wrap;gap:1rem 2.5rem}dt{color:#c3b9bf}"
    "dd{margin:0;font-size:1.5rem;font-weight:600}";

static void add_text(page_t *page, const char *text) {
    for (; *text; text++)
        if (strchr("<>&\"'", *text))
            fprintf(page->out, "&#%d;", *text);
        else
            fputc(*text, page->out);
}

void page_add(page_t *page, const char *markup, ...) {
    va_list arguments;
    va_start(arguments, markup);
    for (const char *slot; (slot = strstr(markup, "%s")); markup = slot + 2) {
        fwrite(markup, 1, (size_t)(slot - markup), page->out);
        add_text(page, va_arg(arguments, const char *));
    }
    va_end(arguments);
    fputs(markup, page->out);
}

void page_begin(page_t *page, const char *title) {
    page->out = open_memstream(&page->bytes, &page->size);
    page_add(page,
             "<!doctype html>\n<html lang=\"en\">\n<meta charset=\"utf-8\">\n"
             "<meta name=\"viewport\" content=\"width=device-width, "
             "initial-scale=1\">\n<title>%s</title>\n",
             title);
    fprintf(page->out, "<style>%s</style>\n", style);
    page_add(page, "<main>\n<h1>%s</h1>\n", title);
}

bool page_end(page_t *page, const char *path, fault_t *fault) {
    page_add(page, "</main>\n</html>\n");
    fclose(page->out);
    bool written = path && file_write(path, page->bytes, page->size, fault);
    free(page->bytes);
    return written;
}
