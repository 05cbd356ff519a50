#include "core/words.h"

#include "core/text.h"

#include <stdio.h>
#include <string.h>

// Only this many bytes of a word are quoted or compared for nearness.
enum { WORD_LIMIT = 60 };

static int fold(char letter) {
    int code = (unsigned char)letter;
    return code >= 'A' && code <= 'Z' ? code - 'A' + 'a' : code;
}

bool word_equal(const char *a, const char *b) {
    for (; fold(*a) == fold(*b); a++, b++)
        if (*a == '\0')
            return true;
    return false;
}

int word_find(const char *word, const char *const *words) {
    for (int i = 0; words[i]; i++)
        if (word_equal(word, words[i]))
            return i;
    return -1;
}

phrase_t word_quote(const char *text) {
    int length = (int)strnlen(text, WORD_LIMIT);
    while (length > 0 && ((unsigned char)text[length] & 0xc0) == 0x80)
        length--;
    phrase_t quoted;
    snprintf(quoted.text, sizeof quoted.text, "\"%.*s%s\"", length, text, text[length] ? "…" : "");
    for (char *at = quoted.text; *at; at++)
        if ((unsigned char)*at < ' ')
            *at = ' ';
    return quoted;
}

phrase_t word_list(const char *const *words) {
    phrase_t list = {""};
    size_t used = 0, room = sizeof list.text - 100; // The rest is for a sentence around it.
    for (int i = 0; words[i] && used < room; i++) {
        bool fits = used + strlen(words[i]) + 2 < room;
        used += (size_t)snprintf(list.text + used, sizeof list.text - used, "%s%s", i ? ", " : "",
                                 fits ? words[i] : "…");
        if (!fits)
            break;
    }
    return list;
}

static int least(int a, int b) {
    return a < b ? a : b;
}

// How many letters must be added, dropped, changed or swapped with a neighbour.
static int distance(const char *a, const char *b) {
    int rows = (int)strnlen(a, WORD_LIMIT), columns = (int)strnlen(b, WORD_LIMIT);
    int cost[WORD_LIMIT + 1][WORD_LIMIT + 1];
    for (int j = 0; j <= WORD_LIMIT; j++)
        cost[0][j] = cost[j][0] = j;
    for (int i = 1; i <= rows; i++)
        for (int j = 1; j <= columns; j++) {
            int best = cost[i - 1][j - 1] + (fold(a[i - 1]) != fold(b[j - 1]));
            best = least(best, least(cost[i - 1][j], cost[i][j - 1]) + 1);
            if (i > 1 && j > 1 && fold(a[i - 1]) == fold(b[j - 2]) &&
                fold(a[i - 2]) == fold(b[j - 1]))
                best = least(best, cost[i - 2][j - 2] + 1);
            cost[i][j] = best;
        }
    return cost[rows][columns];
}

static const char *nearest(const char *word, const char *const *words) {
    const char *best = NULL;
    int too_far = (int)strnlen(word, WORD_LIMIT) / 3 + 2;
    for (; *words; words++) {
        int apart = distance(word, *words);
        if (apart < too_far) {
            too_far = apart;
            best = *words;
        }
    }
    return best;
}

phrase_t word_advice(const char *word, const char *const *words) {
    phrase_t advice;
    const char *best = nearest(word, words);
    if (best)
        snprintf(advice.text, sizeof advice.text, _("did you mean %s?"), word_quote(best).text);
    else if (words[0])
        snprintf(advice.text, sizeof advice.text, _("choose from: %s"), word_list(words).text);
    else
        snprintf(advice.text, sizeof advice.text, "%s", _("there are none to choose from"));
    return advice;
}
