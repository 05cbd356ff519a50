#include "app/qr.h"

#include "core/loan.h"
#include "core/text.h"

#include <qrencode.h>

#define FUNCTIONS(X) X(QRcode_encodeString8bit) X(QRcode_free)
#define OVERLAP 0.3f // Or the soft edges of neighbouring rows would leave pale seams.

enum { MARGIN = 4 };

bool qr_make(const char *text, qr_t *out, fault_t *fault) {
    struct {
        FUNCTIONS(LOAN_POINTER)
    } library;
    *out = (qr_t){0};
    if (!loan_take("libqrencode.so.4", (const char *[]){FUNCTIONS(LOAN_NAME) NULL}, &library,
                   fault))
        return false;
    // A screen does not get dirty or torn, so the least correction gives the largest squares.
    QRcode *code = library.QRcode_encodeString8bit(text, 0, QR_ECLEVEL_L);
    out->side = code && code->width <= QR_SIDE_LIMIT ? code->width : 0;
    for (int y = 0; y < out->side; y++)
        for (int x = 0; x < out->side; x++)
            out->dark[y][x] = code->data[y * out->side + x] & 1;
    library.QRcode_free(code);
    return out->side > 0 || fault_set(fault, "%s", _("the address is too long for a QR code"));
}

static bool is_dark(const qr_t *qr, int x, int y) {
    return x >= 0 && y >= 0 && x < qr->side && y < qr->side && qr->dark[y][x];
}

// A row's dark squares go in runs, as an overlay holds only so many shapes.
void qr_draw(const qr_t *qr, box_t box, overlay_t *overlay) {
    float unit = box.width / (qr->side + 2 * MARGIN);
    overlay_panel(overlay, box, 1.5f * unit, (colour_t){1, 1, 1, 1});
    for (int y = 0; y < qr->side; y++) {
        for (int x = 0; x < qr->side; x++) {
            int from = x;
            while (is_dark(qr, x, y))
                x++;
            box_t run = {box.x + (MARGIN + from) * unit, box.y + (MARGIN + y) * unit - OVERLAP,
                         (x - from) * unit, unit + 2 * OVERLAP};
            if (x > from)
                overlay_panel(overlay, run, 0, (colour_t){0, 0, 0, 1});
        }
    }
}

void qr_print(const qr_t *qr, FILE *file) {
    static const char *const halves[] = {" ", "▀", "▄", "█"};
    for (int y = -MARGIN; y < qr->side + MARGIN; y += 2) {
        fputs("\033[30;107m", file);
        for (int x = -MARGIN; x < qr->side + MARGIN; x++)
            fputs(halves[is_dark(qr, x, y) + 2 * is_dark(qr, x, y + 1)], file);
        fputs("\033[0m\n", file);
    }
}
