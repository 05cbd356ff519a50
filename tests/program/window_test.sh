# The real program in a window, worked through X by keys and the mouse, and steered by its title.
source "$(dirname "$0")/window.sh"

write_gap

# A loaded machine may stall at any time, which pauses.
playing() {
    if shows "Paused - Limber"; then key Escape sleep 0.2; fi
    shows "Gap - Limber"
}

# Looks up, hooks, walks off the deck and lets go. After a stall or a fall, it restarts.
swing() {
    await playing
    xdotool mousemove_relative -- 0 -10 mousemove_relative -- 0 -310 sleep 0.1 click 1 \
        keydown w sleep 2 click 1 keyup w
    for _ in $(seq 100); do
        shows "Gap - Limber" || break
        sleep 0.05
    done
    shows "Results - Limber" && return
    shows "Paused - Limber" || key Escape
    shows "Results - Limber" && return
    xdotool sleep 0.5 key Home Down Return
    return 1
}

# From the launcher to a swing to the results.
open_window --data data
await shows Limber
key Return
await shows "Hook - Limber"
key Return
await swing
verify_latest
holds out '.verified and .outcome == "finished"'
holds out '.measures | .shots == 1 and .swings == 1 and .falls == 0 and .rope_seconds > 1'
[ "$(ask "SELECT ticks FROM plays WHERE outcome = 'finished'")" = "$(jq .ticks out)" ] || fail "the library differs"

# The replay stops by itself at its end, starts over, and is left with the mouse.
key Down Return
await shows "Replay - Limber"
key c w c End Up Up
await shows "Replay paused - Limber"
key space
await shows "Replay - Limber"
key space
await shows "Replay paused - Limber"
xdotool mousemove 40 335 mousemove 42 338 click 1
await shows "Results - Limber"

# Past plays, with the recording gone and then cut.
recording=$(jq -r .recording out)
mv "$recording" whole.limb
key Escape Escape Home Up Up Right Return
await shows "Past plays - Limber"
key Return
await grep -q 'No such file' said
await shows "Past plays - Limber"
head -c -20 whole.limb >"$recording"
key Return
await grep -q 'of play are whole' said

# A new player, who widens the view and jumps with F.
key Escape Escape Left Return Home Return
await shows "New player - Limber"
xdotool type "Ann Leex"
key BackSpace Return Home Up Return
await shows "Options - Limber"
key Down Down Down Right Right Escape Home Return End Return
key Down Down Down Down Down Down Down Down Down Return f Escape Escape q Return
wait "$window" || fail "Quit exited $?: $(cat said)"
options="SELECT group_concat(key || '=' || value, ' ') FROM options JOIN players ON player = id"
[ "$(ask "$options WHERE name = 'Ann Lee'")" = "field_of_view=80 hook.keys.jump=F" ] ||
    fail "the options are $(ask "$options")"

# The key still works after a restart; losing the focus pauses; SIGTERM ends the recording.
open_window play hook --data data --json
await playing
key f sleep 0.1
xdotool windowfocus "$(xdotool search --maxdepth 0 --name '')"
await shows "Paused - Limber"
close_window TERM
holds answer '.outcome == "quit" and .measures.jumps == 1'
verify_latest

# So does SIGINT.
open_window play hook --data data
await playing
close_window INT
verify_latest
holds out '.outcome == "quit"'

# SIGKILL loses a second at most. Only time that was seen to be play is counted.
open_window play hook --data data
await playing
played=0
while ((played < 20)); do
    sleep 0.1
    if shows "Gap - Limber"; then played=$((played + 1)); else played=0 && await playing; fi
done
kill -KILL "$window"
wait "$window" 2>/dev/null || true
verify_latest
holds out '.verified and .outcome == "interrupted" and .seconds >= 1'

# With no room for a library or a recording, and no sound card, it plays and says so.
without_room() (
    trap '' XFSZ
    ulimit -f 0
    SDL_AUDIODRIVER=absent limber "$@"
)
{
    without_room play hook --data full --record full.limb --autopilot --seconds 0.5 --json |
        cat >answer
} 2>&1 | cat >said || true
holds answer '.ticks == 60'
for words in 'nothing will be saved' 'not being saved in full' 'without sound'; do
    [ "$(grep -c "$words" said)" = 1 ] || fail "it did not say '$words' once: $(cat said)"
done

open_window replay "$recording" --data data
await grep -q 'of play are whole' said
await shows "Replay paused - Limber"
close_window TERM
[ "$(grep -c 'of play are whole' said)" = 1 ] || fail "it went on about the damage: $(cat said)"

MESA_GL_VERSION_OVERRIDE=2.1 expect 1 'OpenGL 3.3 is needed' limber --data data
grep -q libgl1 err || fail "no package is named: $(cat err)"
