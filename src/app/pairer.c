#include "app/pairer.h"

#include "app/catalog.h"
#include "core/text.h"

#include <stdlib.h>
#include <string.h>

// In the build folder a link beside the program stands for it, as for the content.
static const char *web_folder(arena_t *arena) {
    const char *beside = arena_format(arena, "%s/limber-web", program_folder(arena));
    return file_exists(beside) ? beside : catalog_path("web", arena);
}

static bool start(pairer_t *pairer, const char *listen, phone_site_desc_t desc, fault_t *fault) {
    network_t *own = &pairer->networks.items[0];
    if (!network_parse(listen, own->host, &desc.port, fault))
        return false;
    desc.host = own->host;
    if (pairer->site ? !phone_site_widen(pairer->site, &desc, fault)
                     : !(pairer->site = phone_site_open(&desc, fault)))
        return false;
    pairer->roams = strcmp(own->host, EVERY_HOST) == 0 || strcmp(own->host, "::") == 0;
    pairer->networks.count = 1;
    if (pairer->roams)
        pairer->networks = networks_find();
    pairer_choose(pairer, 0);
    return true;
}

bool pairer_open(pairer_t *pairer, const char *listen, const char *data, trackers_t *trackers,
                 fault_t *fault) {
    arena_t arena = {0};
    if (phone_site_is_wide(pairer->site))
        pairer_close(pairer);
    phone_site_desc_t desc = {NULL, PORT_USUAL, web_folder(&arena), data, trackers_sink(trackers)};
    bool started = start(pairer, listen ? listen : EVERY_HOST, desc, fault);
    arena_free(&arena);
    return started;
}

bool pairer_open_camera(pairer_t *pairer, trackers_t *trackers, fault_t *fault) {
    arena_t arena = {0};
    phone_site_desc_t desc = {NULL, PORT_USUAL, web_folder(&arena), NULL, trackers_sink(trackers)};
    if (!pairer->site)
        pairer->site = phone_site_open(&desc, fault);
    arena_free(&arena);
    return pairer->site != NULL;
}

void pairer_close(pairer_t *pairer) {
    phone_site_close(pairer->site);
    *pairer = (pairer_t){0};
}

static int place_among(const networks_t *networks, const network_t *address) {
    for (int i = 0; i < networks->count; i++)
        if (strcmp(networks->items[i].host, address->host) == 0)
            return i;
    return -1;
}

// A network that has just come is most likely the hotspot or tether that was advised.
bool pairer_survey(pairer_t *pairer) {
    if (!pairer->roams)
        return false;
    networks_t before = pairer->networks, now = networks_find();
    int chosen = place_among(&now, &before.items[pairer->chosen]);
    bool changed = now.count != before.count;
    for (int i = now.count - 1; i >= 0; i--) {
        bool fresh = place_among(&before, &now.items[i]) < 0;
        chosen = fresh && now.items[i].link != LINK_VIRTUAL ? i : chosen;
        changed |= fresh;
    }
    pairer->networks = now;
    if (changed)
        pairer_choose(pairer, chosen < 0 ? 0 : chosen);
    return changed;
}

// Without a QR code, the address still serves.
void pairer_choose(pairer_t *pairer, int address) {
    const char *host =
        pairer->networks.count ? pairer->networks.items[address].host : LOOPBACK_HOST;
    pairer->chosen = address;
    pairer->link = phone_site_link(pairer->site, host);
    pairer->address = phone_site_address(pairer->site, host);
    qr_make(pairer->link.text, &pairer->qr, &(fault_t){0});
}

phone_url_t pairer_code(const pairer_t *pairer) {
    const char *code = phone_site_code(pairer->site);
    phone_url_t out;
    snprintf(out.text, sizeof out.text, "%c %c %c  %c %c %c", code[0], code[1], code[2], code[3],
             code[4], code[5]);
    return out;
}

bool pairer_brought(const tracker_t *tracker) {
    return (tracker->kind == TRACKER_PHONE || tracker->kind == TRACKER_CAMERA) &&
           tracker->presence != PRESENCE_GONE;
}

bool pairer_has_anyone(const trackers_t *trackers) {
    for (int i = 0; i < trackers_count(trackers); i++) {
        const tracker_t *tracker = trackers_at(trackers, i);
        if (pairer_brought(tracker) && tracker->presence == PRESENCE_LIVE)
            return true;
    }
    return false;
}

static phone_pad_t pad_for(const game_t *game, unsigned senses) {
    if (game && game->senses & SENSE_GUN)
        return PAD_GUN;
    if (senses & SENSE_HELD)
        return PAD_GRIP;
    if (game && game->senses & SENSE_TILT)
        return PAD_WHEEL;
    for (int i = 0; game && i < game->control_count; i++)
        if (game->controls[i].touch)
            return PAD_SWIPES;
    return game ? PAD_STICK : PAD_MENU;
}

void pairer_follow(const pairer_t *pairer, const trackers_t *trackers, const bindings_t *bindings,
                   unsigned senses) {
    phone_uses_t uses = {pad_for(bindings ? bindings->game : NULL, senses)};
    // Wheels have seats, and so need no hands.
    uses.playing = bindings && uses.pad != PAD_WHEEL;
    if (bindings)
        uses.bindings = *bindings;
    for (int side = 0; side < SIDE_COUNT; side++) {
        const tracker_t *held = trackers_in_hand(trackers, side);
        bool is_phone = held && held->kind == TRACKER_PHONE && held->presence == PRESENCE_LIVE;
        uses.held[side] = is_phone ? held->unit : -1;
    }
    phones_use(phone_site_phones(pairer->site), uses);
}

void pairer_print(const pairer_t *pairer, FILE *out) {
    fprintf(out, _("Phones can join at %s\n  or at %s with the code %s\n"), pairer->link.text,
            pairer->address.text, phone_site_code(pairer->site));
    if (phone_site_has_model(pairer->site))
        fprintf(out, _("This computer's camera joins at %s\n"),
                phone_site_camera(pairer->site).text);
    else
        fprintf(out, "%s\n", pairer_lack());
}

const char *pairer_lack(void) {
    return _("The camera's pose model is not installed. Run make where npm can be reached.");
}

const char *pairer_warning(void) {
    return _("The phone will warn that the page is not private, because Limber made its own "
             "certificate. That is expected. Tap Advanced or Show Details, and go on to the site.");
}

const char *pairer_advice(void) {
    return _(
        "No phone has connected. It must be on this computer's network, and school Wi-Fi often "
        "keeps devices apart, as may a firewall. Join it to this computer's hotspot, or tether "
        "it by USB or Bluetooth, and scan again. Or play with this computer's camera.");
}
