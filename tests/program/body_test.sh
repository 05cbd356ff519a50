# Flight in the real window, flown over VMC by liblo's own tools, and by a file.
source "$(dirname "$0")/osc.sh"
screen=320x240
source "$(dirname "$0")/window.sh"

flying="Free Flight - Limber"
figure 2 1 >flapping.osc
figure 0.4 0 >gliding.osc

send() { oscsendfile 127.0.0.1 "$port" "$1.osc" 1 >/dev/null; }
focus() { xdotool search --class limber windowfocus --sync; }

# A loaded machine may stall at any time, which pauses.
resumes() {
    if ! shows "$flying"; then
        focus
        key Return
        sleep 0.2
    fi
    shows "$flying"
}

# It stands in view until it is stopped.
stand() {
    touch standing
    while [ -e standing ]; do send gliding; done &
    stander=$!
}
leave() {
    rm standing
    wait "$stander"
}

# With no tracker at all, it is played with the keys.
open_window play flight --level roam --data data --vmc 0
port=$(heard_port VMC)
await shows "Get ready - Limber"
await resumes

# A sender that falls quiet pauses the play, which goes on by itself when the sender is back.
# A pause for any other cause does not, so then it is tried again.
comes_back() {
    await resumes
    send flapping
    await shows "Paused - Limber"
    stand
    for _ in $(seq 100); do
        shows "Paused - Limber" || break
        sleep 0.05
    done
    shows "$flying" || { leave && false; }
}
await comes_back

# So does one that says it has lost the player. With the keys, play goes on without it.
oscsend 127.0.0.1 "$port" /VMC/Ext/OK iiii 1 3 0 0
await shows "Paused - Limber"
await resumes
leave
oscsend 127.0.0.1 "$port" /VMC/Ext/OK i 1

# The countdown is over by now, so these flaps count.
flaps() {
    await resumes
    send flapping
    shows "$flying" && send flapping && shows "$flying"
}
await flaps
close_window TERM
verify_latest
holds out '.verified and .measures.flaps >= 3 and .measures.distance > 5'

# A file flies the same with a window as without, and is nobody's play.
arm() {
    echo "JOINT $1Arm { OFFSET ${2}18 45 0 CHANNELS 1 Zrotation"
    echo "JOINT $1ForeArm { OFFSET ${2}28 0 0 CHANNELS 0"
    echo "JOINT $1Hand { OFFSET ${2}25 0 0 CHANNELS 0 } } }"
}
{
    echo "HIERARCHY ROOT Hips { OFFSET 0 0 0 CHANNELS 0"
    arm Left ""
    arm Right -
    printf '}\nMOTION\nFrames: 41\nFrame Time: 0.05\n'
    seq 0 40 | awk '{ lift = 60 * sin(6.283 * $1 / 20); print lift, -lift }'
} >flapping.bvh
expect 2 "hook is not played with the body" limber play hook --body flapping.bvh --headless
expect 2 "would both play" limber play flight --body flapping.bvh --autopilot
expect 1 "absent.bvh: No such file" limber play flight --body absent.bvh --headless
limber play flight --level roam --seed 1 --body flapping.bvh --headless --data data --json >unseen
holds unseen '.outcome == "quit" and .seconds == 6 and .measures.flaps == 2'
verify_latest
[ "$(ask 'SELECT player IS NULL FROM plays ORDER BY id DESC LIMIT 1')" = 1 ] || fail "it is a player's"

[ -n "${LIMBER_TEST_LONG:-}" ] || exit 0
open_window play flight --level roam --seed 1 --body flapping.bvh --seconds 6 --data data --json
ends() {
    if shows "Paused - Limber"; then resumes || true; fi
    [ -s answer ]
}
await ends
wait "$window"
holds answer ".hash == $(jq .hash unseen)"
