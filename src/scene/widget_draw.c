#include "scene/widget_draw.h"

#include "scene/face.h"
#include "scene/medal.h"
#include "scene/menu_layout.h"
#include "scene/theme.h"

#include <stdio.h>
#include <string.h>

void brush_text(brush_t brush, box_t box, text_style_t style, const char *text) {
    style.colour = colour_fade(style.colour, brush.opacity);
    style.backing = colour_fade(style.backing, brush.opacity);
    if (text)
        overlay_text(brush.overlay, box, style, text);
}

void brush_panel(brush_t brush, box_t box, float corner, colour_t colour) {
    overlay_panel(brush.overlay, box, corner, colour_fade(colour, brush.opacity));
}

static box_t inset(box_t box, float across, float down) {
    return (box_t){box.x + across, box.y + down, box.width - 2 * across, box.height - 2 * down};
}

static text_style_t line(float size, colour_t colour, align_t across) {
    return (text_style_t){size, colour, .across = across, .down = ALIGN_CENTRE};
}

static colour_t quiet(brush_t brush) {
    return brush.focused ? THEME_TEXT : THEME_MIST;
}

// The upper and lower of two lines.
static box_t upper(box_t box) {
    return (box_t){box.x, box.y + 5, box.width, 30};
}

static box_t lower(box_t box) {
    return (box_t){box.x, box.y + 33, box.width, 24};
}

// Leaves `kept` free on the right.
static void draw_name(const widget_t *widget, brush_t brush, float kept) {
    box_t box = inset(brush.box, MENU_PADDING, 0);
    box.width -= kept;
    brush_text(brush, box, line(TYPE_BODY, THEME_TEXT, ALIGN_START), widget->name);
}

static void draw_value(const widget_t *widget, brush_t brush, float width) {
    box_t box = inset(brush.box, MENU_PADDING, 0);
    box = (box_t){box.x + box.width - width, box.y, width, box.height};
    colour_t colour = tone_colour(widget->tone, quiet(brush));
    brush_text(brush, box, line(TYPE_SMALL + 1, colour, ALIGN_END), widget->value);
}

static void draw_row(const widget_t *widget, brush_t brush) {
    // Only the renderer can measure text, so this allows for broad letters.
    float width = widget->value ? minf(24 + 10.0f * strlen(widget->value), brush.box.width / 2) : 0;
    brush.box.y += widget->detail ? 2 : 0;
    brush_text(brush, lower(inset(brush.box, MENU_PADDING, 0)),
               line(TYPE_SMALL - 1, quiet(brush), ALIGN_START), widget->detail);
    if (widget->detail)
        brush.box = upper(brush.box);
    overlay_point_t coin = {brush.box.x + brush.box.width - MENU_PADDING - 12,
                            brush.box.y + brush.box.height / 2};
    medal_draw_coin(brush.overlay, widget->medal, coin, 12, brush.opacity);
    brush.box.width -= widget->medal ? 32 : 0;
    draw_name(widget, brush, width);
    draw_value(widget, brush, width);
}

static void draw_key(const widget_t *widget, brush_t brush) {
    if (widget->lit)
        brush_panel(brush, inset(brush.box, 3, 3), 7, colour_fade(THEME_GLOW, 0.3f));
    else if (!brush.focused)
        brush_panel(brush, inset(brush.box, 3, 3), 7, colour_fade(THEME_TEXT, 0.07f));
    box_t box = inset(brush.box, 4, 0);
    box.y -= widget->value ? 3 : 0;
    if (widget->face) {
        face_draw(brush.overlay, widget->face, (overlay_point_t){box.x + box.width / 2, box.y + 52},
                  37, brush.opacity);
        box = (box_t){box.x, box.y + box.height - 40, box.width, 32};
    }
    text_style_t style = line(TYPE_BODY - 3, THEME_TEXT, ALIGN_CENTRE);
    brush_text(brush, widget->value ? upper(box) : box, style, widget->name);
    brush_text(brush, lower(box), line(TYPE_SMALL - 2, quiet(brush), ALIGN_CENTRE), widget->value);
}

static void draw_statistic(const widget_t *widget, brush_t brush) {
    box_t box = {brush.box.x + MENU_PADDING, brush.box.y - 2, brush.box.width - MENU_PADDING};
    text_style_t style = line(TYPE_BODY, tone_colour(widget->tone, THEME_TEXT), ALIGN_START);
    style.bold = true;
    brush_text(brush, upper(box), style, widget->value);
    brush_text(brush, lower(box), line(TYPE_SMALL - 2, THEME_MIST, ALIGN_START), widget->name);
}

static void draw_heading(const widget_t *widget, brush_t brush) {
    box_t box = inset(brush.box, MENU_PADDING, 0);
    box.height -= 9;
    text_style_t style = {TYPE_SMALL, THEME_GLOW, .bold = true, .down = ALIGN_END};
    brush_text(brush, box, style, widget->name);
    overlay_shade(brush.overlay, (box_t){box.x, box.y + box.height + 3, box.width, 2},
                  colour_fade(THEME_GLOW, 0.3f * brush.opacity), colour_fade(THEME_GLOW, 0));
}

static void draw_figure(const widget_t *widget, brush_t brush) {
    box_t box = inset(brush.box, MENU_PADDING, 0);
    text_style_t style = line(50, tone_colour(widget->tone, THEME_TEXT), ALIGN_START);
    style.bold = true;
    brush_text(brush, box, style, widget->value);
    box.y += 11;
    colour_t colour = tone_colour(widget->tone, THEME_TEXT);
    brush_text(brush, upper(box), line(TYPE_SMALL + 1, colour, ALIGN_END), widget->name);
    brush_text(brush, lower(box), line(TYPE_SMALL - 1, THEME_MIST, ALIGN_END), widget->detail);
}

static void draw_note(const widget_t *widget, brush_t brush) {
    text_style_t style = line(TYPE_SMALL, tone_colour(widget->tone, THEME_MIST), ALIGN_START);
    style.wrap = true;
    brush_text(brush, inset(brush.box, MENU_PADDING, 0), style, widget->name);
}

static void draw_knob(brush_t brush, float x, float radius, colour_t colour) {
    float y = brush.box.y + brush.box.height / 2;
    brush_panel(brush, (box_t){x - radius, y - radius, 2 * radius, 2 * radius}, radius, colour);
}

static void draw_toggle(const widget_t *widget, brush_t brush) {
    draw_name(widget, brush, 140);
    draw_value(widget, brush, 70);
    box_t track = widget_track(widget, brush.box);
    box_t pill = {track.x + track.width - 50, track.y + track.height / 2 - 13, 50, 26};
    brush_panel(brush, pill, 13, widget->amount ? THEME_GLOW : colour_fade(THEME_TEXT, 0.22f));
    draw_knob(brush, pill.x + (widget->amount ? 37 : 13), 9,
              widget->amount ? THEME_DARK : THEME_TEXT);
}

static void draw_slider(const widget_t *widget, brush_t brush) {
    box_t track = inset(widget_track(widget, brush.box), 0, brush.box.height / 2 - 2.5f);
    float right = brush.box.x + brush.box.width - MENU_PADDING;
    box_t name = inset(brush.box, MENU_PADDING, 0);
    name.width = track.x - name.x - 10;
    float size = widget->kind == WIDGET_TIMELINE ? TYPE_SMALL + 1 : TYPE_BODY;
    brush_text(brush, name, line(size, THEME_TEXT, ALIGN_START), widget->name);
    draw_value(widget, brush, right - track.x - track.width);
    brush_panel(brush, track, 2.5f, colour_fade(THEME_TEXT, 0.22f));
    track.width *= (widget->amount - widget->least) / maxf(widget->most - widget->least, 1);
    brush_panel(brush, track, 2.5f, THEME_GLOW);
    draw_knob(brush, track.x + track.width, brush.focused ? 10 : 8, THEME_TEXT);
}

static void draw_choice(const widget_t *widget, brush_t brush) {
    box_t track = widget_track(widget, brush.box), arrows = inset(track, -20, -2);
    if (brush.box.width < MENU_NARROW)
        brush_text(brush, (box_t){track.x, brush.box.y + 2, track.width, 22},
                   line(TYPE_SMALL - 3, quiet(brush), ALIGN_CENTRE), widget->name);
    else
        draw_name(widget, brush, arrows.width);
    brush_text(brush, track, line(TYPE_SMALL + 1, THEME_TEXT, ALIGN_CENTRE), widget->value);
    arrows.y -= 2;
    colour_t back = colour_fade(THEME_GLOW, widget->amount > widget->least ? 1 : 0.25f);
    colour_t on = colour_fade(THEME_GLOW, widget->amount < widget->most ? 1 : 0.25f);
    brush_text(brush, arrows, line(32, back, ALIGN_START), "‹");
    brush_text(brush, arrows, line(32, on, ALIGN_END), "›");
}

static void draw_entry(const widget_t *widget, brush_t brush) {
    box_t field = inset(brush.box, 3, 4);
    brush_panel(brush, field, 7, colour_fade(THEME_DARK, 0.9f));
    brush_panel(brush, field, 7, colour_fade(THEME_TEXT, 0.1f));
    field = inset(field, MENU_PADDING - 3, 0);
    field.y += 4;
    brush_text(brush, upper(field), line(TYPE_SMALL - 2, THEME_MIST, ALIGN_START), widget->name);
    char typed[256];
    const char *before = widget->text; // Its start gives way, so that the caret stays in view.
    while (12.0f * strlen(before) > field.width || ((unsigned char)*before & 0xc0) == 0x80)
        before++;
    bool lit = widget->detail || (fmodf(brush.seconds, 1) < 0.6f && !brush.resting);
    snprintf(typed, sizeof typed, "%s%s%.100s", before, lit ? "|" : "",
             widget->detail ? widget->detail : "");
    field.y += 5;
    brush_text(brush, lower(field),
               line(TYPE_BODY + 2, widget->lit ? THEME_GLOW : THEME_TEXT, ALIGN_START), typed);
}

void widget_draw(const widget_t *widget, brush_t brush) {
    static void (*const alone[])(const widget_t *, brush_t) = {
        [WIDGET_HEADING] = draw_heading, [WIDGET_FACT] = draw_row,
        [WIDGET_FIGURE] = draw_figure,   [WIDGET_NOTE] = draw_note,
        [WIDGET_BUTTON] = draw_row,      [WIDGET_TOGGLE] = draw_toggle,
        [WIDGET_SLIDER] = draw_slider,   [WIDGET_TIMELINE] = draw_slider,
        [WIDGET_CHOICE] = draw_choice,   [WIDGET_ENTRY] = draw_entry};
    if (widget->across == 1)
        alone[widget->kind](widget, brush);
    else if (widget_takes_focus(widget))
        draw_key(widget, brush);
    else
        draw_statistic(widget, brush);
}
