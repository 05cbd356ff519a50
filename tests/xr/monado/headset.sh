# headset.sh PROGRAM MONADO: the real program in Monado's simulated headset, steered by its title.
source "$(dirname "$0")/rig.sh"

write_gap

step() { echo "$SECONDS s: $*"; }

# parallax NAME X Y: how many pixels farther left the right eye sees what the left sees there.
parallax() {
    convert "$pictures/$1.png" -crop "60x40+$2+$3" +repage left.ppm
    convert "$pictures/$1.png" -crop "100x40+$(($2 + 450))+$3" +repage right.ppm
    { compare -metric RMSE -subimage-search -dissimilarity-threshold 1 right.ppm left.ppm null: \
        2>&1 || true; } | awk -F '[@,]' '{ print 30 - $2 }'
}

# seen_at NAME X Y METRES: the eyes are 63 mm apart, and each sees 85 degrees in 480 pixels.
seen_at() {
    local seen
    shoot "$1"
    seen=$(parallax "$1" "$2" "$3")
    [ "$1 $seen" = "${last_seen:-}" ] || echo "    $1: $seen pixels of parallax, for $4 m"
    last_seen="$1 $seen"
    awk -v seen="$seen" -v metres="$4" 'BEGIN { exit (seen - 262 * 0.063 / metres) ^ 2 > 0.8 ^ 2 }'
}

# focus_is_red GEOMETRY: that part of the display shows the menus' own colour for the focus.
focus_is_red() {
    import -silent -window root -crop "$1" +repage png:- |
        convert - -fuzz 1% -fill black +opaque '#a81429' -fill white -opaque '#a81429' \
            -format '%[fx:mean > 0.001]' info: | grep -qx 1
}

# A loaded machine may stall at any time, which pauses.
playing() {
    if shows "Paused - Limber"; then press "right b"; fi
    shows "Gap - Limber"
}

# client PID: Monado's line about that process.
client() { control | grep -P "\tpid: $1\t"; }
is_active() { client "$1" | grep -q 'act: 1'; }
give_focus() { control -p "$(client "$1" | awk '{ print $2 }')" >/dev/null; }

# The head looks away, so only the hand can have aimed. After a stall or a fall, it restarts.
swing() {
    await playing
    move "head pose 0 1.6 0 0 -10" "right pose 0.2 1.3 -0.3 0 37"
    press "right grip"
    shoot play
    move "left stick 0 1"
    { sleep 1.6 && shoot swing; } &
    sleep 1.7
    move "left stick 0 0" "right grip 1"
    move "right grip 0"
    for _ in $(seq 100); do
        shows "Gap - Limber" || break
        sleep 0.05
    done
    shows "Results - Limber" && return
    playing || true
    press "left b"
    return 1
}

step "The launcher offers the headset, and a trigger confirms hands at the shoulders."
move "head pose 0 1.6 0 0 0" "left tracked 1" "right tracked 1" "left bare 0" "right bare 0" \
    "left pose -0.2 1.4 0 0 0" "right pose 0.2 1.4 0 0 0"
open_limber
await shows Limber
xdotool search --class limber windowfocus --sync
key Home Up Return
await shows "Headset - Limber"
set_aside
await focus_is_red 960x540+0+0
shoot fitting
press "right trigger"
await shows Limber
shoulders=$(ask "SELECT group_concat(value, ' ') FROM options WHERE key LIKE '%shoulder%'")
[ "$shoulders" = "20 40" ] || fail "the shoulders' drop and span are $shoulders"

step "The menu is 2 m away, and the window mirrors it."
move "left pose -0.2 1.3 -0.3 30 -40" "right pose 0.2 1.3 -0.3 -30 -40"
await seen_at launcher 175 165 2
await focus_is_red 320x200+0+550

step "A hand picks the game and its level, neither of which has the focus."
for page in Limber "Hook - Limber"; do
    await shows "$page"
    move "right pose 0.2 1.3 -0.3 -30 -40" "left stick 0 -1"
    move "left stick 0 0" "right pose 0 1.3 -0.3 8 21.7"
    press "right trigger"
done
await playing

step "The deck is 1.6 m below the eyes, and the gate is far."
move "head pose 0 1.6 0 45 -90"
await seen_at deck 150 430 1.6
move "head pose 0 1.6 0 0 0"
await seen_at ahead 210 272 45

step "Losing the headset's focus pauses, again and again. Losing the window's does not."
SDL_VIDEO_X11_WMCLASS=other "${newer[@]}" "$program" --xr --data other >/dev/null 2>&1 &
other=$!
await is_active "$other"
xdotool search --class other windowunmap
for _ in 1 2 3; do
    give_focus "$window"
    await playing
    give_focus "$other"
    await shows "Paused - Limber"
done
kill "$other"
wait "$other"
await seen_at pause 175 165 2
keeps_playing() {
    await playing
    xdotool search --class limber windowfocus --sync
    xdotool windowfocus --sync "$(xdotool search --maxdepth 0 --name '')" sleep 0.5
    shows "Gap - Limber"
}
await keeps_playing

step "Losing tracking, taking the headset off and its sleeping each pause, again and again."
for mishap in untracked doffed asleep untracked doffed asleep asleep; do
    await playing
    touch "$mishap"
    await shows "Paused - Limber"
    xdotool search --class limber windowfocus --sync sleep 0.5
    key Return
    sleep 0.3
    await shows "Paused - Limber" # It will not resume while they are away.
    rm "$mishap"
done

step "A hand fires, feels it, and swings to the end."
! grep -q ApplyHaptic said || fail "a hand was shaken before it did anything"
await swing
grep -q ApplyHaptic said || fail "no hand was shaken"
close_limber
verify_latest
holds out '.outcome == "finished" and .measures.swings >= 1 and .measures.rope_seconds > 1'

step "Flapping hands are measured, and start Flight with no press."
move "head pose 0 1.6 0 0 0" "left pose -0.2 1.4 0 0 0" "right pose 0.2 1.4 0 0 0"
open_limber play flight --xr
await shows "Headset - Limber"
set_aside
leaves_fitting() { press "right trigger" && ! shows "Headset - Limber"; }
await leaves_fitting
flaps() {
    local height
    for height in 1.4 1.8 1.4 1.0; do
        move "left pose -0.65 $height 0 0 0" "right pose 0.65 $height 0 0 0"
    done
    [ -n "$(ask "SELECT value FROM options WHERE key = 'calibration'")" ]
}
await shows "Get ready - Limber"
flaps || shoot ready
await flaps
close_limber

step "Colours are the same on a linear swapchain, and a steady gaze chooses."
move "head pose 0 1.6 0 0 0" "left tracked 0" "right tracked 0"
LIMBER_XR_LINEAR=1 open_limber play hook --xr
await shows "Headset - Limber"
set_aside
await focus_is_red 960x540+0+0
await focus_is_red 320x200+0+550
press "right b"
shows "Headset - Limber" || fail "it went on unconfirmed"
gaze_at_ready() {
    move "head pose 0 1.6 0 0 0"
    move "head pose 0 1.6 0 0 7.8"
    sleep 0.6
    shoot dwell
    sleep 1.5
    ! shows "Headset - Limber"
}
await gaze_at_ready
await shows "Gap - Limber"
move "head pose 0 1.6 0 0 30"
sleep 1
shoot gaze

step "A recentre puts a player who has crouched back at their height."
move "right tracked 1" "head pose 0 0.8 0 45 -90"
await playing
await seen_at crouched 150 430 0.8
control -c >/dev/null
await seen_at recentred 150 430 1.6

step "A gamepad works the menus, though the window lacks the focus."
await playing
xdotool windowfocus --sync "$(xdotool search --maxdepth 0 --name '')"
touch pad untracked
await shows "Paused - Limber"
move "right tracked 0"
rm untracked
resumes_by_pad() {
    sleep 0.5
    touch pad-a
    sleep 0.3
    rm pad-a
    sleep 0.3
    shows "Gap - Limber"
}
await resumes_by_pad
move "right tracked 1"

step "If the runtime goes, the play is paused in the window, and is whole."
await playing
kill_monado
await grep -q 'goes on in this window' said
await shows "Paused - Limber"
xdotool search --class limber windowfocus --sync sleep 0.5
key Escape
await shows "Gap - Limber"
close_limber
verify_latest
step "Passed. The compositor's pictures are in $pictures."
