// Words that the reports of plays and players share. They last as long as the page.
#pragma once
#include "study/page.h"
#include "study/trend.h"

// "45 s", "12 min" or "2 h 5 min". NULL for NaN.
const char *wording_duration(page_t *page, double seconds);
// "Phone + Phone", from traces_t's "phone+phone".
const char *wording_device(page_t *page, const char *device);
// "Flight: Morning"
const char *wording_level(page_t *page, const play_t *play);
// "The left arm moves further", of a trend that is news.
const char *wording_headline(const trend_t *trend);
// "The left arm moves further: from about 60° to about 95° in 7 weeks."
const char *wording_change(page_t *page, const strand_t *strand, const trend_t *trend);
// Says how changes are found.
void wording_add_method(page_t *page);
