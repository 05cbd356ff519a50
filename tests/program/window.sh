# Sourced by tests of the real program in a window, in place of common.sh. `$program` becomes a copy
# with no levels of Hook's: the test writes its own into `$levels`.
source "$(dirname "${BASH_SOURCE[0]}")/common.sh"

mkdir -p copy/limber-content
cp "$program" copy/limber
cp -r "$(dirname "$program")/limber-scores" copy
ln -s "$project/web" copy/limber-web
cp -r "$project/content/." copy/limber-content
program=$scratch/copy/limber
levels=$scratch/copy/limber-content/hook/levels
rm "$levels"/*

# await COMMAND...: until it succeeds, for a minute at most.
await() {
    local until=$((SECONDS + 60))
    until "$@"; do
        ((SECONDS < until)) || fail "gave up on '$*' at '$(title)': $(cat said)"
        sleep 0.05
    done
}

Xvfb -displayfd 3 -screen 0 "${screen:-480x360}x24" -nolisten tcp -noreset 3>display 2>said &
await test -s display
DISPLAY=:$(cat display)
export DISPLAY

title() { xdotool search --class limber getwindowname 2>/dev/null || true; }
shows() { [ "$(title)" = "$1" ]; }
key() { xdotool key "$@"; }
ask() { sqlite3 -cmd '.timeout 10000' data/library.db "$1"; }

open_window() {
    # A background job would otherwise ignore SIGINT.
    env --default-signal=INT "$program" "$@" >answer 2>said &
    window=$!
}

close_window() {
    kill "-$1" "$window"
    wait "$window" || fail "it exited $?: $(cat said)"
}

# Verifies the latest play, into ./out.
verify_latest() {
    local recording
    recording=$(ask 'SELECT recording FROM plays ORDER BY id DESC LIMIT 1')
    (cd data && limber replay "$recording" --verify --json) >out 2>err || fail "$(cat err)"
}

# A level that cannot be finished without a swing, and forgives letting go a second late.
write_gap() {
    cat >"$levels/gap.yaml" <<'END'
kind: hook-level
title: Gap
forest: {spacing: 60, depth: 20}
checkpoints: [{id: start, at: [0, 50, 0]}, {id: end, at: [0, 36, -45], radius: 40}]
decks: [{at: [0, 50, 0], width: 8, length: 6}, {at: [0, 36, -45], width: 20, length: 56}]
crystals: [{at: [0, 66, -20], radius: 4}]
END
}
