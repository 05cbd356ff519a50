# stressor.sh PROGRAM MONADO: a stressor stands still in the world, and the menu button ends the play.
source "$(dirname "$0")/rig.sh"

write_gap
convert -size 40x40 xc:lime green.png
printf 'kind: stressors\nstressors: [{name: green, picture: green.png, seconds: 30, at: [0.5]}]\n' >green.yaml
# is_green X: the left eye saw it there, in the latest picture.
is_green() {
    [ "$(convert "$pictures/stressor.png" -format "%[fx:p{$1,270}.g - p{$1,270}.r > 0.9]" info:)" = 1 ]
}
comes() {
    if shows "Paused - Limber"; then press "right b"; fi
    shoot stressor && is_green 40 && is_green 440
}
stays_behind() { shoot stressor && is_green 440 && ! is_green 160; }
leaves_fitting() { press "right trigger" && ! shows "Headset - Limber"; }
move "head pose 0 1.6 0 0 0" "left tracked 1" "right tracked 1" "left pose -0.2 1.4 0 0 0" \
    "right pose 0.2 1.4 0 0 0"
open_limber play hook --level gap --stressors green.yaml --xr
await shows "Headset - Limber"
set_aside
await leaves_fitting
move "right pose 0.2 1.3 -0.3 -30 -40"
await shows "Before you start - Limber"
xdotool search --class limber windowfocus --sync
key Return
await comes
move "head pose 0 1.6 0 45 0"
await stays_behind
press "right b"
await shows "Results - Limber"
close_limber
verify_latest
holds out '.outcome == "quit" and .stressors[0].state == "presented"'
