// Has assimp read a figure, with annexes in place of the file system.
#include "scene/import/importer.h"

#include "core/text.h"

#include <assimp/cfileio.h>
#include <assimp/postprocess.h>
#include <ctype.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

typedef struct {
    struct aiFile file;
    source_t source;
    size_t at;
} reading_t;

bool importer_fail(const importer_t *importer, const char *format, ...) {
    fault_t cause;
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(cause.text, sizeof cause.text, format, arguments);
    va_end(arguments);
    return fault_set(importer->fault, "%s: %s", word_quote(importer->figure->file).text,
                     cause.text);
}

static bool get_annex(importer_t *importer, const char *name, source_t *out, fault_t *fault) {
    const figure_t *figure = importer->figure;
    annex_t annex;
    if (!annexes_get(figure->annexes, ANNEX_MODEL, name, figure->naming, importer->arena, &annex,
                     fault))
        return false;
    *out = annex.source;
    return out->size > 0 || fault_set(fault, _("%s is empty"), word_quote(name).text);
}

// glTF writes a space as %20, and an FBX file from Windows has backslashes.
static const char *plain_path(const char *path, arena_t *arena) {
    char *plain = arena_alloc(arena, strlen(path) + 1);
    for (char *to = plain; *path; to++, path++) {
        *to = *path == '\\' ? '/' : *path;
        if (*path == '%' && isxdigit((uint8_t)path[1]) && isxdigit((uint8_t)path[2])) {
            *to = (char)strtol((char[]){path[1], path[2], 0}, NULL, 16);
            path += 2;
        }
    }
    return plain;
}

static int folder_length(const char *path) {
    const char *slash = strrchr(path, '/');
    return slash ? (int)(slash + 1 - path) : 0;
}

// A path from its author's own machine is tried by its last part, beside the model.
bool importer_fetch(importer_t *importer, const char *path, source_t *out) {
    const char *model = importer->figure->file, *plain = plain_path(path, &importer->scratch);
    const char *folder = arena_format(&importer->scratch, "%.*s", folder_length(model), model);
    const char *whole =
        arena_format(&importer->scratch, "%s%s", plain[0] == '/' ? "" : folder, plain);
    const char *last =
        arena_format(&importer->scratch, "%s%s", folder, plain + folder_length(plain));
    fault_t cause;
    return get_annex(importer, whole, out, &cause) ||
           get_annex(importer, last, out, &(fault_t){0}) ||
           importer_fail(importer, "%s", cause.text);
}

static size_t read_items(struct aiFile *file, char *to, size_t size, size_t count) {
    reading_t *reading = (reading_t *)file;
    size_t left = size ? (reading->source.size - reading->at) / size : 0;
    count = count < left ? count : left;
    if (count > 0)
        memcpy(to, reading->source.text + reading->at, count * size);
    reading->at += count * size;
    return count;
}

static size_t tell(struct aiFile *file) {
    return ((reading_t *)file)->at;
}

static size_t size_of(struct aiFile *file) {
    return ((reading_t *)file)->source.size;
}

static enum aiReturn seek(struct aiFile *file, size_t offset, enum aiOrigin origin) {
    size_t from = origin == aiOrigin_SET ? 0 : origin == aiOrigin_CUR ? tell(file) : size_of(file);
    if (from + offset > size_of(file))
        return aiReturn_FAILURE;
    ((reading_t *)file)->at = from + offset;
    return aiReturn_SUCCESS;
}

static const char *own_name(const importer_t *importer) {
    return importer->figure->file + folder_length(importer->figure->file);
}

static struct aiFile *open_file(struct aiFileIO *io, const char *path, const char *mode) {
    (void)mode;
    importer_t *importer = (importer_t *)io->UserData;
    reading_t *reading = ARENA_NEW(&importer->scratch, reading_t, 1);
    reading->file = (struct aiFile){read_items, NULL, tell, size_of, seek};
    if (strcmp(path, own_name(importer)) == 0)
        return get_annex(importer, importer->figure->file, &reading->source, importer->fault)
                   ? &reading->file
                   : NULL;
    // After one refusal, assimp goes on to guess at other paths.
    path += strncmp(path, "./", 2) == 0 ? 2 : 0;
    importer->lacks_file =
        importer->lacks_file || !importer_fetch(importer, path, &reading->source);
    return importer->lacks_file ? NULL : &reading->file;
}

static void close_file(struct aiFileIO *io, struct aiFile *file) {
    (void)io, (void)file;
}

bool importer_read(importer_t *importer) {
    static const char *const names[] = {ASSIMP_FUNCTIONS(LOAN_NAME) NULL};
    const unsigned steps = aiProcess_ValidateDataStructure | aiProcess_Triangulate |
                           aiProcess_GenNormals | aiProcess_JoinIdenticalVertices |
                           aiProcess_GlobalScale;
    fault_t cause;
    if (!get_annex(importer, importer->figure->file, &(source_t){0}, importer->fault))
        return false;
    if (!loan_take("libassimp.so.5", names, &importer->ai, &cause))
        return importer_fail(importer, _("reading it needs the assimp library: %s"), cause.text);
    struct aiFileIO io = {open_file, close_file, (char *)importer};
    importer->scene = importer->ai.aiImportFileEx(own_name(importer), steps, &io);
    if (importer->scene || importer->lacks_file)
        return !importer->lacks_file;
    return importer_fail(importer, _("it is damaged, or is not glTF or FBX: %s"),
                         importer->ai.aiGetErrorString());
}
