# A study's markers, as a real OSC receiver and a real LSL inlet get them.
[ -n "${LIMBER_TEST_LONG:-}" ] && [ -e "${LIMBER_LSL:-}" ] || exit 77
inlet=$(dirname "$(realpath "$1")")/tests/inlet
screen=320x240
source "$(dirname "$0")/isolated.sh"

# The sanitizers would load this system's C++ library before liblsl can load its own.
cp "$(dirname "$LIMBER_OPTIMISED")/limber-lsl" copy
write_gap
cat >puff.yaml <<'END'
kind: stressors
stressors: [{name: puff, vibration: 1, seconds: 0.3, at: [0.5]}]
END
cat >study.yaml <<'END'
kind: study
id: marked
title: Marked
game: hook
level: gap
seconds: 2
stressors: puff.yaml
markers: {osc: "127.0.0.1:9000", lsl: true}
before: [{consent: May we?}, {epilepsy_notice: true}]
main: [{trials: 1}, {questionnaire: fms}]
END

LIMBER_LSL=/absent/liblsl.so expect 1 'needs liblsl' limber study run study.yaml --participant 1

open_window study run study.yaml --participant 1 --data data
LD_LIBRARY_PATH=$(dirname "${LIMBER_LSL:?}") ASAN_OPTIONS=detect_leaks=0 "$inlet" "$LIMBER_LSL" >pulled 2>inlet.log &
await grep -qs open pulled
await shows "Taking part - Limber"
key Down Return
await shows "Epilepsy - Limber"
key Return Down Return
goes_on() {
    if shows "How you feel - Limber"; then key Down; fi
    key Return sleep 0.3
    grep -q visit_end heard
}
await goes_on
await grep -q visit_end pulled
close_window TERM

wanted='trial_start event stressor stressor_end trial_end answer visit_end '
kinds() { grep -vE 'pause|resume|visit_start' | uniq | tr '\n' ' '; }
[ "$(grep -oP ' /limber/\K\w+' heard | kinds)" = "$wanted" ] || fail "OSC gave $(cat heard)"
[ "$(grep -oP ' \K\w+(?=/)' pulled | kinds)" = "$wanted" ] || fail "LSL gave $(cat pulled)"

# Both say that the stressor came when the recording does, counting from the first tick.
limber replay "$(find data -name '*.limb')" --json >out
by_osc=$(awk '/event sdd "start"/ { from = $NF } /stressor sdd "puff"/ { print $NF - from }' heard)
by_lsl=$(awk '/event\/start/ { from = $1 } / stressor\/puff\/1$/ { print $1 - from }' pulled)
holds out "$by_osc - $by_lsl | fabs < 0.001"
# The first tick is 59 before the stressor's, unless a loaded machine paused the play.
grep -q /limber/pause heard ||
    holds out ".stressors[0] | .onset - .planned_onset + 59 / 120 - $by_lsl | fabs < 0.001"
