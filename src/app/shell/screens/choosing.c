// Before a play, each player makes the outline's choices on a card of their own.
#include "app/shell/screens/choosing.h"

#include "scene/theme.h"

#include <stdio.h>
#include <string.h>

#define GRACE (SECOND * 3 / 5) // After the last is ready, in which to think again.

enum { PICK, READY, LEAVE };
enum { BANNER = 64, CARD_HEIGHT = 330, CARD_GAP = 6 };

static outline_t outline_of(const shell_t *shell) {
    const stage_t *stage = shell->loader.set->exhibit->stage;
    return stage->game->outline(stage->world);
}

static box_t card_of(const choosing_t *choosing, int seat, float width, float height) {
    float column = width / (float)choosing->columns;
    return (box_t){column * (float)seat + CARD_GAP, height - CARD_HEIGHT, column - 2 * CARD_GAP,
                   CARD_HEIGHT - CARD_GAP};
}

static box_t picture_of(const shell_t *shell) {
    int width, height;
    frame_overlay_size(&shell->window, &width, &height);
    float units = overlay_units_a_pixel(width, height);
    return (box_t){0, 0, units * (float)width, units * (float)height};
}

static void add_picks(shell_t *shell, sheet_t *sheet, int seat) {
    outline_t outline = outline_of(shell);
    for (int i = 0; i < outline.choices.count; i++) {
        const choice_t *choice = &outline.choices.items[i];
        int pick = clampi(shell->party.picks[seat][i], 1, choice->options.count);
        sheet_add(sheet, (widget_t){WIDGET_CHOICE, _(choice->title),
                                    _(choice->options.items[pick - 1]), .action = PICK, .item = i,
                                    .amount = pick, .least = 1, .most = choice->options.count});
    }
}

static void compose_card(shell_t *shell, const choosing_t *choosing, int seat, sheet_t *sheet) {
    const holder_t *holder = &shell->party.seats.holders[seat];
    bool shared = !shell->wearer.headset, ready = choosing->choosers[seat].ready;
    sheet->title = shared ? arena_format(&sheet->arena, _("Player %d"), seat + 1) : _("Choose");
    add_picks(shell, sheet, seat);
    sheet_add(sheet, (widget_t){WIDGET_BUTTON, ready ? _("Not yet") : _("Ready"),
                                .hint = ready ? _("You are ready. This holds up the start.")
                                              : _("It begins when every player is ready."),
                                .action = READY, .across = shared ? 2 : 1});
    if (!shared)
        return;
    sheet_add(sheet, (widget_t){WIDGET_BUTTON, _("Leave"), .action = LEAVE, .across = 2});
    sheet->subtitle = holder->away
                          ? _("Not connected")
                          : arena_format(&sheet->arena, "%s", sender_name(holder->sender).text);
    box_t picture = picture_of(shell);
    sheet->card = card_of(choosing, seat, picture.width, picture.height);
    sheet->accent = player_colour(seat);
    sheet->choose_key = sheet->back_key = NULL;
}

static void compose(shell_t *shell, void *own, sheet_t *sheet) {
    choosing_t *choosing = own;
    box_t picture = picture_of(shell);
    compose_card(shell, choosing, choosing->active, sheet);
    for (int seat = 0; seat < shell->party.seats.count; seat++) {
        menu_t *menu = &choosing->choosers[seat].menu;
        if (seat == choosing->active)
            continue;
        menu->speaks = stack_top(shell)->menu.speaks;
        sheet_clear(&menu->sheet);
        compose_card(shell, choosing, seat, &menu->sheet);
        menu_fit(menu, picture.width, picture.height);
    }
}

static void leave(shell_t *shell, choosing_t *choosing) {
    if (shell->party.seats.count > 1) {
        shell_tell(shell, TONE_PLAIN, _("Player %d has left."), choosing->active + 1);
        cursors_leave(shell, choosing, choosing->active);
        return;
    }
    seats_leave(&shell->party.seats, 0);
    launcher_return(shell, shell->series);
}

static void act(shell_t *shell, void *own, const widget_t *widget) {
    choosing_t *choosing = own;
    chooser_t *chooser = &choosing->choosers[choosing->active];
    chooser->ready = widget->action == READY && !chooser->ready;
    if (widget->action == PICK)
        shell->party.picks[choosing->active][widget->item] = (int16_t)widget->amount;
    else if (widget->action == LEAVE)
        leave(shell, choosing);
}

static void back(shell_t *shell, void *own) {
    choosing_t *choosing = own;
    if (choosing->choosers[choosing->active].ready)
        choosing->choosers[choosing->active].ready = false;
    else
        leave(shell, choosing);
}

// Whoever is away is left behind.
static void begin(shell_t *shell, choosing_t *choosing) {
    party_t *party = &shell->party;
    fault_t fault;
    for (int seat = party->seats.count - 1; seat >= 0; seat--)
        if (party->seats.holders[seat].away)
            cursors_leave(shell, choosing, seat);
    party->players = party->seats.count;
    for (int seat = 0; seat < party->players; seat++)
        if (!profile_set_picks(&shell->profile, shell->game, seat, party->picks[seat], &fault))
            shell_tell(shell, TONE_WARNING, _("Your options could not be saved. %s"), fault.text);
    choosing->order.chosen = true;
    shell->order = choosing->order;
    play_open(shell, &choosing->order);
}

static bool all_are_ready(const seats_t *seats, const choosing_t *choosing) {
    int ready = 0;
    for (int seat = 0; seat < seats->count; seat++) {
        if (!seats->holders[seat].away && !choosing->choosers[seat].ready)
            return false;
        ready += !seats->holders[seat].away;
    }
    return ready > 0;
}

static void advance(shell_t *shell, void *own) {
    choosing_t *choosing = own;
    cursors_advance(shell, choosing);
    if (!all_are_ready(&shell->party.seats, choosing))
        choosing->agreed = 0;
    else if (!choosing->agreed)
        choosing->agreed = shell->now;
    else if (shell->now - choosing->agreed >= GRACE)
        begin(shell, choosing);
}

static void look(shell_t *shell, void *own, sight_t *sight) {
    const choosing_t *choosing = own;
    float height = picture_of(shell).height, column = 1.0f / (float)choosing->columns;
    *sight = present_tour(shell);
    sight->split.count = shell->party.seats.count;
    for (int seat = 0; seat < sight->split.count; seat++) {
        pane_t *pane = &sight->split.panes[seat];
        pane->share = (box_t){column * (float)seat, BANNER / height, column,
                              (height - BANNER - CARD_HEIGHT - CARD_GAP) / height};
        memcpy(pane->choices, shell->party.picks[seat], sizeof pane->choices);
    }
}

static void draw_banner(const shell_t *shell, overlay_t *overlay) {
    const game_mode_t *mode = profile_mode(&shell->profile, shell->game);
    box_t box = {24, 0, overlay->width - 48, BANNER};
    text_style_t style = {30, THEME_TEXT, .bold = true, .down = ALIGN_CENTRE};
    char title[256];
    snprintf(title, sizeof title, "%s  ·  %s", _(mode ? mode->title : shell->game->title),
             _(shell->loader.set->exhibit->stage->info->title));
    overlay_text(overlay, box, style, title);
    style = (text_style_t){TYPE_SMALL, THEME_MIST, .across = ALIGN_END, .down = ALIGN_CENTRE};
    overlay_text(overlay, box, style, _("Esc goes back"));
}

static void draw_column(const shell_t *shell, const choosing_t *choosing, int seat,
                        overlay_t *overlay) {
    box_t card = card_of(choosing, seat, overlay->width, overlay->height);
    box_t whole = {card.x, BANNER, card.width, card.y + card.height - BANNER};
    text_style_t style = {TYPE_BODY, THEME_TEXT, .bold = true, .wrap = true, ALIGN_CENTRE};
    if (seat < shell->party.seats.count) {
        style.backing = player_colour(seat);
        if (choosing->choosers[seat].ready)
            overlay_text(overlay, (box_t){card.x, card.y - 56, card.width, 40}, style, _("Ready!"));
        return;
    }
    overlay_panel(overlay, whole, 14, colour_fade(player_colour(seat), 0.22f));
    box_t box = {card.x + 20, whole.y + whole.height / 2 - 90, card.width - 40, 70};
    overlay_text(overlay, box, style, _("Press a button to join"));
    box.y += box.height;
    style = (text_style_t){TYPE_SMALL - 1, THEME_MIST, .wrap = true, .across = ALIGN_CENTRE};
    overlay_text(overlay, box, style,
                 _("On a gamepad, a remote or a phone.\n\nOr share the keyboard: Space for "
                   "W A S D, and Enter for the arrows."));
}

static void paint(shell_t *shell, void *own, overlay_t *overlay) {
    if (shell->wearer.headset)
        return;
    draw_banner(shell, overlay);
    for (int seat = 0; seat < ((const choosing_t *)own)->columns; seat++)
        draw_column(shell, own, seat, overlay);
    cursors_draw(shell, own, overlay);
}

static void close_choosing(shell_t *shell, void *own) {
    (void)shell;
    for (int seat = 0; seat < PLAYER_LIMIT; seat++)
        sheet_clear(&((choosing_t *)own)->choosers[seat].menu.sheet);
}

static void recall_picks(shell_t *shell, int seat) {
    outline_t outline = outline_of(shell);
    int16_t *picks = shell->party.picks[seat], stored[CHOICE_LIMIT];
    // With no library, they last as long as the program does.
    if (profile_picks(&shell->profile, shell->game, seat, stored))
        memcpy(picks, stored, sizeof stored);
    for (int i = 0; i < outline.choices.count; i++) {
        const choice_t *choice = &outline.choices.items[i];
        if (picks[i] < 1 || picks[i] > choice->options.count)
            picks[i] = (int16_t)(choice->varied ? 1 + seat % choice->options.count : 1);
    }
}

// With nobody seated, whoever came here is. Enter and the arrows are the keyboard's second half.
static void seat_first(shell_t *shell, int columns) {
    seats_t *seats = &shell->party.seats;
    sender_t first = shell->party.latest;
    seats->count = clampi(seats->count, 0, columns);
    if (shell->wearer.headset || seats_away(seats) == (1U << seats->count) - 1)
        seats->count = 0;
    if (first.kind == SENDER_KEYS || shell->wearer.headset ||
        (first.kind == SENDER_PAD && !shell->gamepads.pads[first.unit].controller))
        first = (sender_t){SENDER_SECOND_KEYS};
    if (seats->count == 0)
        seats_take(seats, first, &shell->gamepads, 1);
}

bool choosing_is_due(const shell_t *shell, const order_t *order) {
    const party_t *party = &shell->party;
    if (order->commanded || !shell->game->outline || outline_of(shell).choices.count == 0)
        return false;
    return !order->chosen || (!order->leg && party->players != party->seats.count);
}

void choosing_open(shell_t *shell, const order_t *order) {
    static const screen_t screen = {
        N_("Choose"),   sizeof(choosing_t),     .compose = compose, .act = act,
        .back = back,   .sense = cursors_sense, .advance = advance, .look = look,
        .paint = paint, .close = close_choosing};
    choosing_t *choosing = stack_push(shell, &screen);
    choosing->order = *order;
    choosing->columns =
        shell->wearer.headset ? 1 : clampi(shell->game->most_players, 1, PLAYER_LIMIT);
    seat_first(shell, choosing->columns);
    for (int seat = 0; seat < PLAYER_LIMIT; seat++)
        recall_picks(shell, seat);
    if (choosing->columns > 1)
        shell_say(shell, "%s", _("Others can join by pressing a button, or Space."));
}
