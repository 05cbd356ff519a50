# A figure that flaps over VMC is measured, starts Sword with no key, and gets a medal for a capped turn.
[ -n "${LIMBER_TEST_LONG:-}" ] || exit 77
source "$(dirname "$0")/osc.sh"
source "$(dirname "$0")/window.sh"

write_gap
echo Ada >class.txt
limber players import class.txt --data data >out
ask "INSERT INTO settings VALUES ('class.cap', 10)"
figure 90 0.8 >flaps.osc

open_window --data data --vmc 0
await shows Limber
key c Return Return s Return Return
await shows "Get ready - Limber"
oscsendfile 127.0.0.1 "$(heard_port VMC)" flaps.osc 1 >/dev/null &
has_ended() {
    if shows "Paused - Limber"; then xdotool sleep 0.5 key Escape sleep 0.2; fi
    shows "Results - Limber"
}
await has_ended
close_window TERM

# Its arms go from 30 to 150 degrees.
ask "SELECT '[' || replace(value, ' ', ',') || ']' FROM options WHERE key = 'calibration'" >out
holds out '(.[1:3] | all(. > 24 and . < 40)) and (.[3:5] | all(. > 140 and . < 156))'
verify_latest
holds out '.verified and .seconds == 10 and .measures.medal >= 1'
[ "$(ask 'SELECT medal FROM plays')" = "$(jq .measures.medal out)" ] || fail "the library differs"
