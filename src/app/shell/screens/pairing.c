// Pairing: how a phone or a camera joins, and who has. They stay once it has closed.
#include "app/shell/screens/screens.h"
#include "scene/theme.h"

#include <SDL.h>
#include <stdlib.h>

#define SURVEY (SECOND / 2)

enum { DONE, CAMERA, HAND, SAY, NETWORK, RENEW };
enum { MENU_EDGE = 580, CARD_SIDE = 330 };

typedef struct {
    int64_t since, surveyed;
    int delays[TRACKER_LIMIT]; // As shown, in milliseconds.
} pairing_t;

static const char *use_of(const tracker_t *tracker) {
    if (tracker->kind == TRACKER_CAMERA)
        return tracker->skeleton.seen ? _("Sees the player") : _("Sees nobody");
    return tracker->hand == SIDE_LEFT    ? _("In the left hand")
           : tracker->hand == SIDE_RIGHT ? _("In the right hand")
                                         : _("Waiting");
}

// A figure that never settled would be spoken over and over.
static void add_page(const shell_t *shell, pairing_t *pairing, sheet_t *sheet, int place) {
    const tracker_t *tracker = trackers_at(shell->trackers, place);
    int delay = (int)((tracker->delay + 999) / 1000), *shown = &pairing->delays[place];
    if (*shown == 0 || abs(delay - *shown) > 2 + *shown / 5)
        *shown = delay;
    bool live = tracker->presence == PRESENCE_LIVE, phone = tracker->kind == TRACKER_PHONE;
    sheet_add(sheet,
              (widget_t){phone ? WIDGET_BUTTON : WIDGET_FACT,
                         arena_format(&sheet->arena, "%s", tracker_name(tracker).text),
                         live ? arena_format(&sheet->arena, _("%d ms delay"), *shown) : _("Quiet"),
                         use_of(tracker), phone ? _("Change which hand holds it.") : NULL,
                         live && *shown < (phone ? 50 : 150) ? TONE_GOOD : TONE_WARNING, HAND,
                         place});
}

static void add_address(const pairer_t *pairer, sheet_t *sheet) {
    static const char *const links[] = {N_("Tethered"), N_("Wi-Fi"), N_("Cable"), N_("Other")};
    const networks_t *networks = &pairer->networks;
    sheet_add(sheet, (widget_t){WIDGET_HEADING, _("Without the QR code")});
    sheet_add(sheet, (widget_t){WIDGET_FACT, _("Address"), .detail = pairer->address.text});
    sheet_add(sheet, (widget_t){WIDGET_FACT, _("Code"),
                                arena_format(&sheet->arena, "%s", pairer_code(pairer).text)});
    sheet_add(sheet, (widget_t){WIDGET_BUTTON, _("Read them out"), .action = SAY});
    if (networks->count > 1)
        sheet_add(sheet,
                  (widget_t){WIDGET_CHOICE, _("Network"),
                             _(links[networks->items[pairer->chosen].link]),
                             .hint = _("Choose the one that the phone is on."), .action = NETWORK,
                             .amount = pairer->chosen, .most = networks->count - 1});
    sheet_add(sheet, (widget_t){WIDGET_BUTTON, _("New code"),
                                .hint = _("Every phone and camera will have to pair again."),
                                .action = RENEW});
}

static widget_t first_note(const shell_t *shell, bool stuck) {
    if (shell->pairer.networks.count == 0)
        return (widget_t){WIDGET_NOTE,
                          _("This computer is on no network. Join Wi-Fi, turn on its hotspot, or "
                            "tether the phone by USB or Bluetooth. Its camera needs none."),
                          .tone = TONE_WARNING};
    return stuck ? (widget_t){WIDGET_NOTE, pairer_advice(), .tone = TONE_WARNING}
                 : (widget_t){WIDGET_NOTE, pairer_warning()};
}

static void compose(shell_t *shell, void *own, sheet_t *sheet) {
    pairing_t *pairing = own;
    bool paired = pairer_has_anyone(shell->trackers),
         stuck = !paired && shell->now - pairing->since > PAIRER_PATIENCE;
    sheet->title = _("Phones");
    sheet->subtitle = _("Scan the QR code. There is no app to install.");
    sheet_add(sheet, first_note(shell, stuck));
    sheet_add(sheet,
              (widget_t){WIDGET_BUTTON, _("Done"),
                         .hint = _("Phones stay connected until Limber closes."), .action = DONE});
    pairing_add_camera(sheet, CAMERA);
    if (stuck)
        sheet_add(sheet, (widget_t){WIDGET_NOTE, pairer_warning()});
    sheet_add(sheet,
              (widget_t){WIDGET_HEADING, paired ? _("Connected") : _("Waiting for a phone")});
    for (int i = 0; i < trackers_count(shell->trackers); i++)
        if (pairer_brought(trackers_at(shell->trackers, i)))
            add_page(shell, pairing, sheet, i);
    add_address(&shell->pairer, sheet);
}

void pairing_open_camera(shell_t *shell) {
    fault_t fault;
    if (!pairer_open_camera(&shell->pairer, shell->trackers, &fault)) {
        shell_tell(shell, TONE_WARNING, _("The camera cannot be used: %s"), fault.text);
        return;
    }
    phone_url_t url = phone_site_camera(shell->pairer.site);
    if (!phone_site_has_model(shell->pairer.site))
        shell_tell(shell, TONE_WARNING, "%s", pairer_lack());
    else if (SDL_OpenURL(url.text) != 0)
        shell_tell(shell, TONE_WARNING, _("No browser could be opened. Open %s in one."), url.text);
    else
        shell_tell(shell, TONE_PLAIN, "%s",
                   _("Allow the camera in the browser, and then come back to this window."));
}

// It is heard with speech off too.
static void say_address(shell_t *shell) {
    char words[SPEECH_LIMIT];
    snprintf(words, sizeof words, _("Go to %s, and type %s."), shell->pairer.address.text,
             pairer_code(&shell->pairer).text);
    announcer_say(&shell->sound.announcer, words, shell->now);
}

static void change_hand(shell_t *shell, int place) {
    int hand = trackers_at(shell->trackers, place)->hand;
    trackers_give(shell->trackers, place, hand == NO_HAND ? SIDE_RIGHT : hand - 1);
}

static void act(shell_t *shell, void *own, const widget_t *widget) {
    pairing_t *pairing = own;
    if (widget->action == NETWORK || widget->action == RENEW)
        pairing->since = shell->now;
    if (widget->action == CAMERA)
        pairing_open_camera(shell);
    else if (widget->action == HAND)
        change_hand(shell, widget->item);
    else if (widget->action == SAY)
        say_address(shell);
    else if (widget->action == NETWORK)
        pairer_choose(&shell->pairer, widget->amount);
    else if (widget->action == DONE || !sensing_pair(shell))
        stack_pop(shell);
}

static void advance(shell_t *shell, void *own) {
    pairing_t *pairing = own;
    if (shell->now - pairing->surveyed < SURVEY)
        return;
    pairing->surveyed = shell->now;
    if (pairer_survey(&shell->pairer) || pairer_has_anyone(shell->trackers))
        pairing->since = shell->now;
    stack_top(shell)->stale = true;
}

static void paint(shell_t *shell, void *own, overlay_t *overlay) {
    (void)own;
    const pairer_t *pairer = &shell->pairer;
    if (pairer->networks.count == 0)
        return;
    // Clear of the menu's shade where there is room, since that dims it.
    float side = minf(CARD_SIDE, overlay->width - MENU_EDGE - 50);
    float middle = minf((MENU_EDGE + 120 + overlay->width) / 2, overlay->width - 40 - side / 2);
    // Low, so that two notices fit above the code.
    box_t box = {middle - side / 2, maxf((overlay->height - side - 160) / 2, 204), side, side};
    overlay_panel(overlay, (box_t){box.x - 18, box.y - 18, side + 36, side + 190}, 26,
                  colour_fade(THEME_DARK, 0.88f));
    qr_draw(&pairer->qr, box, overlay);
    box.y += side + 16;
    text_style_t small = {TYPE_SMALL - 1, THEME_MIST, .across = ALIGN_CENTRE};
    text_style_t large = {TYPE_BODY - 1, THEME_TEXT, .bold = true, .across = ALIGN_CENTRE};
    overlay_text(overlay, box, small, _("or go here, and type the code"));
    box.y += 28;
    overlay_text(overlay, (box_t){middle, box.y}, large, pairer->address.text);
    box.y += 38;
    large.size = 46;
    large.colour = THEME_GLOW;
    overlay_text(overlay, box, large, pairer_code(pairer).text);
}

void pairing_add(const shell_t *shell, sheet_t *sheet, int action) {
    sheet_add(sheet, (widget_t){WIDGET_BUTTON, _("Phones and cameras"),
                                pairer_has_anyone(shell->trackers) ? _("Connected") : NULL,
                                .hint = _("Play with a phone in your hand, or with your body."),
                                .action = action});
}

void pairing_add_camera(sheet_t *sheet, int action) {
    sheet_add(sheet, (widget_t){WIDGET_BUTTON, _("Use this computer's camera"),
                                .hint = _("It opens in the browser. No picture leaves it."),
                                .action = action});
}

void pairing_open(shell_t *shell) {
    static const screen_t screen = {.size = sizeof(pairing_t),
                                    .compose = compose,
                                    .act = act,
                                    .back = stack_back,
                                    .advance = advance,
                                    .paint = paint};
    if (phone_site_is_wide(shell->pairer.site) || sensing_pair(shell))
        ((pairing_t *)stack_push(shell, &screen))->since = shell->now;
}
