#include "sim/figure.h"

#include "core/text.h"

#include <string.h>
#include <strings.h>

const char *const figure_roles[] = {"stand", "walk", "trot",  "gallop",
                                    "boost", "leap", "dazed", NULL};

static const field_t frame_fields[] = {{.type = FIELD_INT, .max = 1000000}};
static const schema_t frame_schema = {SCHEMA("frame", int, frame_fields), .help = "A frame."};

static const field_t clip_fields[] = {
    {FIELD(figure_clip_t, name, CHOICE), .required = true, .choices = figure_roles,
     .help = "What it is for. A prop plays `stand`."},
    {FIELD(figure_clip_t, take, TEXT), .help = "The file's animation, if not its first."},
    {FIELD(figure_clip_t, frames, LIST), .schema = &frame_schema, .max = 2,
     .help = "The first and the last, if not all of them. Frame 0 is at 0 s."},
    {FIELD(figure_clip_t, stride, FLOAT), .max = 100, .unit = "m",
     .help = "How far a gait goes in one round. 0 measures it."},
};
static const schema_t clip_schema = {SCHEMA("take", figure_clip_t, clip_fields),
                                     .help = "A clip from a model file."};

static const field_t fields[] = {
    {FIELD(figure_t, file, TEXT), .help = "A .glb, .gltf or .fbx file, in this file's folder."},
    {FIELD(figure_t, length, FLOAT), .max = 1000, .unit = "m",
     .help = "Scales it to this, from front to back."},
    {FIELD(figure_t, height, FLOAT), .max = 1000, .unit = "m",
     .help = "Or to this. With neither, a mount has its `length`, and a prop its own size."},
    {FIELD(figure_t, yaw, FLOAT), .min = -360, .max = 360, .unit = "°",
     .help = "Turns it to the left, if it doesn't face the file's +z."},
    {FIELD(figure_t, seat, FLOAT), .min = -10, .max = 10, .unit = "m",
     .help = "How far a rider sits behind the middle of its feet."},
    {FIELD(figure_t, fps, FLOAT), .max = 240, .unit = "Hz",
     .help = "Of its frames. 0 is an FBX file's own rate, or else 24."},
    {FIELD(figure_t, clips, LIST), .schema = &clip_schema, .max = FIGURE_ROLE_COUNT,
     .help = "Its movements. A mount needs a gait."},
};
const schema_t figure_schema = {SCHEMA("model-file", figure_t, fields),
                                .help = "An author's own model."};

static bool check_clips(const figure_t *figure, const content_t *content, fault_t *fault) {
    bool listed[FIGURE_ROLE_COUNT] = {0}, goes = false;
    for (int i = 0; i < figure->clips.count; i++) {
        const figure_clip_t *clip = &figure->clips.items[i];
        const int *frames = clip->frames.items;
        if (listed[clip->name])
            return content_fault(content, clip, fault, _("'%s' is listed twice"),
                                 figure_roles[clip->name]);
        if (clip->frames.count == 1 || (clip->frames.count == 2 && frames[0] > frames[1]))
            return content_fault(content, &clip->frames, fault,
                                 _("give the first frame and then the last, as in [0, 24]"));
        listed[clip->name] = true;
        goes |= figure_is_gait(clip->name);
    }
    return goes || !figure->ridden ||
           content_fault(content, &figure->file, fault,
                         _("a mount's model needs a walk, trot, gallop or boost in its 'clips'"));
}

static bool is_model_name(const char *name) {
    const char *dot = strrchr(name, '.');
    return dot &&
           (!strcasecmp(dot, ".glb") || !strcasecmp(dot, ".gltf") || !strcasecmp(dot, ".fbx"));
}

bool figure_fetch(figure_t *figure, const content_t *content, annexes_t *annexes, arena_t *arena,
                  fault_t *fault) {
    if (!figure->file[0])
        return figure->clips.count == 0 ||
               content_fault(content, &figure->clips, fault, _("these clips need a 'file'"));
    if (!is_model_name(figure->file))
        return content_fault(content, &figure->file, fault,
                             _("a model must be a .glb, .gltf or .fbx file"));
    if (figure->length > 0 && figure->height > 0)
        return content_fault(content, &figure->height, fault,
                             _("give a 'length' or a 'height', but not both"));
    if (!check_clips(figure, content, fault))
        return false;
    figure->annexes = annexes;
    figure->naming = content->source.name;
    if (!annexes->import_figure)
        return true;
    figure->rig = annexes->import_figure(figure, arena, fault);
    return figure->rig || content_fault(content, &figure->file, fault, "%s", fault->text);
}
