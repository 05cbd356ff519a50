// The one style sheet of every page, for the screen and for paper.
#pragma once

extern const char page_style[];
