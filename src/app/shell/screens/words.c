#include "app/shell/screens/screens.h"

const char *words_for_time(sheet_t *sheet, uint32_t ticks) {
    uint64_t hundredths = (uint64_t)ticks * 100 / TICK_RATE;
    return arena_format(&sheet->arena, "%d:%02d.%02d", (int)(hundredths / 6000),
                        (int)(hundredths / 100 % 60), (int)(hundredths % 100));
}

const char *words_for_measure(sheet_t *sheet, const measure_t *measure, double value) {
    if (!isfinite(value))
        return "–";
    return arena_format(&sheet->arena, "%.*f%s%s", measure->decimals, value,
                        measure->unit[0] ? " " : "", _(measure->unit));
}

const char *words_for_merit(sheet_t *sheet, const game_t *game, merit_t merit) {
    return game && game->ranking != RANK_QUICKEST
               ? words_for_measure(sheet, &game->measures[0], merit.score)
               : words_for_time(sheet, merit.ticks);
}

const char *words_for_plays(sheet_t *sheet, int count) {
    return arena_format(&sheet->arena, ngettext("%d play", "%d plays", count), count);
}

bool words_check_library(const shell_t *shell, sheet_t *sheet) {
    if (!shell->profile.library)
        sheet_add(sheet, (widget_t){WIDGET_NOTE,
                                    _("The library could not be opened, so nothing will be saved."),
                                    .tone = TONE_WARNING});
    return shell->profile.library != NULL;
}
