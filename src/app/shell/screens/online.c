// Names the server, tries it, turns it off, and takes back what was sent.
#include "app/shell/screens/screens.h"

enum { ADDRESS, NICKNAME, KEY, GHOSTS, TEST, OFF, WITHDRAW };

typedef struct {
    outbox_count_t count;
    fault_t news;
    tone_t tone;
    job_t job;
    atomic_bool stop;
    struct {
        const char *data;
        venue_t venue;
        bool well;
        fault_t words;
    } work;
} online_t;

void online_add(const shell_t *shell, sheet_t *sheet, int action) {
    bool on = shell->posting.courier.venue.url[0];
    if (!shell->proctor)
        sheet_add(sheet, (widget_t){WIDGET_BUTTON, _("Server"), on ? _("On") : _("Off"),
                                    .hint = _("Share ghosts and leaderboards with other players."),
                                    .action = action});
}

static void test(void *context) {
    online_t *online = context;
    arena_t arena = {0};
    remote_t remote = {online->work.venue.url, online->work.venue.key, &online->stop, &arena};
    online->work.well = remote_test(&remote);
    fault_set(&online->work.words, "%s",
              online->work.well ? _("The server answers, and will take your plays.")
                                : remote.fault.text);
    arena_free(&arena);
}

static void withdraw(void *context) {
    online_t *online = context;
    arena_t arena = {0};
    remote_t remote = {.stop = &online->stop, &arena};
    int deleted;
    online->work.well = outbox_withdraw(online->work.data, &remote, &deleted);
    fault_set(&online->work.words,
              ngettext("%d play was deleted. %s", "%d plays were deleted. %s", deleted), deleted,
              online->work.well ? "" : remote.fault.text);
    arena_free(&arena);
}

static void abandon(shell_t *shell, void *own) {
    (void)shell;
    online_t *online = own;
    online->stop = true;
    job_finish(&online->job);
    online->news.text[0] = '\0';
}

static void begin(shell_t *shell, void (*work)(void *context)) {
    online_t *online = stack_top(shell)->own;
    abandon(shell, online);
    online->stop = false;
    online->work.data = shell->desc->data;
    online->work.venue = shell->posting.courier.venue;
    online->tone = TONE_PLAIN;
    fault_set(&online->news, _("Asking the server…"));
    job_start(&online->job, work, online);
}

static void advance(shell_t *shell, void *own) {
    online_t *online = own;
    if (!job_collect(&online->job))
        return;
    online->news = online->work.words;
    online->tone = online->work.well ? TONE_GOOD : TONE_WARNING;
    online->count = outbox_count(shell->desc->data, &online->work.venue);
    courier_wake(&shell->posting.courier);
    stack_top(shell)->stale = true;
}

static void add_button(sheet_t *sheet, int action, const char *name, const char *value,
                       const char *hint) {
    sheet_add(sheet, (widget_t){WIDGET_BUTTON, name, value, .hint = hint, .action = action});
}

static void add_settings(shell_t *shell, sheet_t *sheet) {
    const char *nickname = posting_nickname(shell);
    add_button(sheet, NICKNAME, _("Nickname"), nickname[0] ? nickname : _("Anonymous"),
               _("Everyone can see it. Each player has their own."));
    add_button(sheet, KEY, _("Upload key"),
               shell->posting.courier.venue.key[0] ? _("Set") : _("None"),
               _("Some schools and labs ask for one."));
    options_add(shell, sheet, OPTION_RACE_SERVER, GHOSTS);
    add_button(sheet, TEST, _("Test the connection"), NULL, NULL);
    add_button(sheet, OFF, _("Turn it off"), NULL,
               _("Nothing more is sent, not even the plays that are waiting."));
}

static void compose(shell_t *shell, void *own, sheet_t *sheet) {
    const online_t *online = own;
    const courier_t *courier = &shell->posting.courier;
    const char *url = courier->venue.url;
    int uploaded = online->count.uploaded;
    sheet->title = _("Server");
    sheet->subtitle = url[0] ? _("Plays on this computer go to it.") : _("Nothing is sent.");
    sheet_add(sheet, (widget_t){WIDGET_BUTTON, _("Address"), url[0] ? NULL : _("None"),
                                url[0] ? url : NULL,
                                .hint = _("Of a limber-server, for everyone on this computer."),
                                .action = ADDRESS});
    if (url[0])
        add_settings(shell, sheet);
    if (url[0] || uploaded > 0)
        add_button(sheet, WITHDRAW, _("Delete what was sent"), words_for_plays(sheet, uploaded),
                   _("Every play from this computer, with its rank and its ghosts."));
    if (online->news.text[0])
        sheet_add(sheet, (widget_t){WIDGET_NOTE, online->news.text, .tone = online->tone});
    else
        sheet_add(sheet, (widget_t){WIDGET_NOTE,
                                    _("A server is sent each play and a nickname, and shows them "
                                      "to anyone. Players' names stay here, and so do plays with a "
                                      "camera, in class or in a study.")});
    if (courier->count.waiting > 0)
        sheet_add(sheet, (widget_t){WIDGET_FACT, _("Waiting to be sent"),
                                    words_for_plays(sheet, courier->count.waiting)});
}

static void take_setting(shell_t *shell, const char *typed, int64_t which) {
    venue_t venue = shell->posting.courier.venue;
    fault_t fault;
    bool taken = which == NICKNAME
                     ? venue_set_nickname(&venue, typed, &fault) &&
                           profile_set_nickname(&shell->profile, venue.nickname, &fault)
                     : (which == KEY ? venue_set_key : venue_set_url)(&venue, typed, &fault) &&
                           courier_move(&shell->posting.courier, &venue, &fault);
    if (!shell_check(shell, taken, &fault))
        return;
    stack_pop(shell);
    if (which != NICKNAME)
        begin(shell, test);
}

static void ask_setting(shell_t *shell, const widget_t *widget) {
    static const char *const subtitles[] = {
        [ADDRESS] = N_("Plays will go there from now on."),
        [NICKNAME] = N_("Everyone can see it, so don't use your name."),
        [KEY] = N_("Leave it empty for none."),
    };
    const char *url = shell->posting.courier.venue.url;
    int which = widget->action;
    naming_open(shell,
                (naming_desc_t){widget->name, _("Done"), take_setting, which, widget->name,
                                _(subtitles[which]), .code = which != NICKNAME},
                which == ADDRESS    ? url
                : which == NICKNAME ? shell->profile.nickname
                                    : "");
}

static void agree_to_withdraw(shell_t *shell, int64_t unused) {
    (void)unused;
    begin(shell, withdraw);
}

static void act(shell_t *shell, void *own, const widget_t *widget) {
    fault_t fault;
    question_t question = {_("Yes, delete them"), agree_to_withdraw};
    if (widget->action <= KEY) {
        ask_setting(shell, widget);
    } else if (widget->action == GHOSTS) {
        shell_set_option(shell, OPTION_RACE_SERVER, widget->amount);
    } else if (widget->action == TEST) {
        begin(shell, test);
    } else if (widget->action == OFF) {
        abandon(shell, own);
        shell_check(shell, courier_move(&shell->posting.courier, &(venue_t){0}, &fault), &fault);
    } else {
        snprintf(question.words.text, sizeof question.words.text, "%s",
                 _("Every play that this computer has sent will be deleted from the server, and "
                   "those that are waiting will not go. Your own recordings stay."));
        asking_open(shell, &question);
    }
}

void online_open(shell_t *shell) {
    static const screen_t screen = {.size = sizeof(online_t),
                                    .compose = compose,
                                    .act = act,
                                    .back = stack_back,
                                    .advance = advance,
                                    .close = abandon};
    online_t *online = stack_push(shell, &screen);
    online->count = outbox_count(shell->desc->data, &shell->posting.courier.venue);
}
