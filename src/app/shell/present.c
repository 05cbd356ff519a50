#include "app/shell/proctor.h"

#include "scene/theme.h"

#define FADE_SECONDS 0.35f
#define MENU_FADE_SECONDS 0.15f

static float towards(float value, bool on, float step) {
    return clampf(value + (on ? step : -step), 0, 1);
}

sight_t present_tour(const shell_t *shell) {
    return (sight_t){shell->loader.set, .moment.seconds = shell->toured,
                     .earlier.seconds = shell->toured - TICK_SECONDS, .time = shell->now};
}

static sight_t look(shell_t *shell) {
    for (int i = shell->depth - 1; i >= 0; i--) {
        layer_t *layer = &shell->layers[i];
        sight_t sight = {.time = shell->now};
        if (!layer->screen->look)
            continue;
        layer->screen->look(shell, layer->own, &sight);
        return sight;
    }
    return shell->proctor && shell->proctor->dark ? proctor_sight(shell) : present_tour(shell);
}

static void animate(shell_t *shell, const sight_t *sight) {
    float seconds = (float)(shell->now - shell->presented) / SECOND;
    shell->presented = shell->now;
    shell->toured += seconds;
    seconds = minf(seconds, 0.05f);
    layer_t *top = stack_top(shell);
    bool changing = shell->loader.state == LOAD_WAITING && sight->set == shell->loader.set;
    shell->veil = towards(shell->veil, changing && !sight->seamless, seconds / FADE_SECONDS);
    if (!drawer_shows(shell->drawer, sight->set) && !sight->seamless)
        present_cut(shell);
    bool menu_shows = !top->screen->bare && !top->tucked;
    shell->menu_opacity = towards(shell->menu_opacity, menu_shows, seconds / MENU_FADE_SECONDS);
    menu_animate(&top->menu, seconds);
    notices_animate(&shell->notices, seconds);
    debugging_follow(shell, sight, seconds);
}

static void draw_menus(shell_t *shell, overlay_t *overlay) {
    const layer_t *top = stack_top(shell);
    int width, height;
    frame_overlay_size(&shell->window, &width, &height);
    overlay_begin(overlay, width, height);
    if (shell->veil > 0 && !shell->wearer.headset)
        overlay_panel(overlay, (box_t){-1, -1, overlay->width + 2, overlay->height + 2}, 0,
                      colour_fade(THEME_DARK, smoothstep(0, 1, shell->veil)));
    if (top->screen->paint)
        top->screen->paint(shell, top->own, overlay);
    if (shell->profile.options[OPTION_DEBUG])
        debug_draw(&shell->debug, overlay);
    if (!top->screen->bare && shell->menu_opacity > 0)
        menu_draw(&top->menu, shell->menu_opacity, overlay);
    if (!top->screen->bare)
        sensing_draw(shell, overlay);
    notices_draw(&shell->notices, overlay);
}

static void report_pictures(shell_t *shell) {
    layer_t *top = stack_top(shell);
    for (int64_t time; drawer_take_time(shell->drawer, &time);) {
        debug_frame(&shell->debug, time);
        if (shell->proctor)
            monitor_count_picture(shell, time);
        if (top->screen->shown)
            top->screen->shown(shell, top->own, time);
    }
}

control_names_t present_controls(const shell_t *shell, const game_t *game) {
    control_names_t names;
    bindings_names(profile_bindings(&shell->profile, game), shell->scheme, &names);
    if (shell->touching)
        bindings_touch_names(game, &names);
    return names;
}

void present(shell_t *shell) {
    sight_t sight = look(shell);
    control_names_t names = {0};
    if (sight.set)
        names = present_controls(shell, sight.set->exhibit->stage->game);
    sight.moment.controls = &names;
    sight.moment.fov = sight.fov > 0 ? sight.fov : shell->profile.options[OPTION_FOV] * DEGREE;
    sight.moment.headset = shell->wearer.headset != NULL;
    sight.moment.unseen = sight.set && sight.set->exhibit->stage->game->by_ear &&
                          !shell->profile.options[OPTION_PICTURE];
    if (sight.split.count == 0)
        sight.split = split_among(&sight.moment, shell->window.width, shell->window.height);
    party_name_controls(shell, &sight.split);
    report_pictures(shell);
    window_capture(&shell->window, sight.captures || stack_top(shell)->screen->captures);
    animate(shell, &sight);
    sound_play(&shell->sound, &sight);
    telling_advise(shell, &sight);
    if (sight.felt && shell->party.playing > 1)
        party_feel(shell);
    else if (sight.felt)
        wearer_feel(shell, shell->sound.pulses);
    sensing_answer(shell, sight.set && sight.felt ? sight.set->exhibit->stage->game : NULL);
    frame_t *frame = drawer_frame(shell->drawer);
    frame->window = shell->window;
    frame_copy_sight(frame, &sight);
    draw_menus(shell, &frame->menus);
    if (shell->wearer.headset) {
        pointing_show(shell, frame);
        overlay_begin(&frame->monitor, shell->window.width, shell->window.height);
    }
    if (shell->wearer.headset && shell->proctor)
        monitor_draw(shell, &frame->monitor);
    drawer_submit(shell->drawer);
}

void present_cut(shell_t *shell) {
    shell->veil = 1;
    shell->toured = 0;
}
