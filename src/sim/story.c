#include "sim/story.h"

#include <strings.h>

#define LINES_FIELD(member) FIELD(chapter_t, member, LIST), .schema = &line_schema, .max = 20

static const field_t chapter_fields[] = {
    {FIELD(chapter_t, id, ID), .required = true, .help = "What a level's `chapter` calls it."},
    {LINES_FIELD(opening), .help = "Spoken as the play begins."},
    {LINES_FIELD(bronze), .help = "Spoken on winning that medal."},
    {LINES_FIELD(silver), .help = "Likewise."},
    {LINES_FIELD(gold), .help = "Likewise."},
};
static const schema_t chapter_schema = {SCHEMA("chapter", chapter_t, chapter_fields),
                                        .help = "What is said in one level."};

static const field_t fields[] = {
    {FIELD(story_t, guide, TEXT), .help = "The speaker's name, shown over the subtitles."},
    {FIELD(story_t, chapters, LIST), .schema = &chapter_schema, .max = 200,
     .help = "The guide is silent in a level that has none."},
};
const schema_t story_schema = {SCHEMA("story", story_t, fields), .help = "What a guide says."};

chapter_t story_chapter(const story_t *story, const char *id) {
    for (int i = 0; i < story->chapters.count; i++)
        if (strcasecmp(story->chapters.items[i].id, id) == 0)
            return story->chapters.items[i];
    return (chapter_t){id};
}

lines_t chapter_verdict(const chapter_t *chapter, int medal) {
    return medal == MEDAL_GOLD     ? chapter->gold
           : medal == MEDAL_SILVER ? chapter->silver
           : medal == MEDAL_BRONZE ? chapter->bronze
                                   : (lines_t){0};
}
