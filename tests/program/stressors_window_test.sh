# Stressors in a real window: what is seen, heard and sent, and the key that ends it all.
screen=320x240
source "$(dirname "$0")/isolated.sh"

write_gap
ffmpeg -loglevel error -f lavfi -i 'color=red:s=40x80[a];color=blue:s=40x80[b];[a][b]hstack' \
    -frames:v 1 square.png
ffmpeg -loglevel error -f lavfi -i "aevalsrc='0.99*sgn(sin(2000*t))':d=20:s=48000" loud.wav
cat >set.yaml <<'END'
kind: stressors
stressors:
  - {name: square, picture: square.png, noise: loud.wav, level: -10, seconds: 30, at: [0.5, 9],
     osc: {to: "127.0.0.1:9000", address: /air, values: [1], end_values: [0]}}
END

# The colours at six places across the screen's middle, each part of them from 0 to 3.
colours() {
    ffmpeg -loglevel error -f x11grab -draw_mouse 0 -video_size 320x2 -i "$DISPLAY+0,100" \
        -frames:v 1 -pix_fmt rgb24 -f rawvideo - | od -An -v -tu1 -w3 |
        awk 'NR ~ /^(37|44|157|164|277|284)$/ { printf "%d%d%d ", $1 / 64, $2 / 64, $3 / 64 }'
}

# A loaded machine may stall at any time, which pauses.
is_seen() {
    if shows "Paused - Limber"; then key Escape; fi
    [ "$(colours)" = "$1" ]
}

# The loudest that the sound card has been given lately, in decibels.
level() {
    tail -c 19200 card.raw | od -An -v -tf4 -w4 |
        awk '{ sum += $1 * $1 } END { printf "%.0f", 10 * log(sum / NR + 1e-12) / log(10) }'
}
sounds_at() { [ "$(level)" = "$1" ]; }

start() {
    SDL_AUDIODRIVER=disk SDL_DISKAUDIOFILE=card.raw open_window play hook --level gap --data data \
        --stressors set.yaml --json "$@"
    await shows "Before you start - Limber"
    key Return
}

start
await is_seen "000 300 300 003 003 000 "
await grep -q '/air f 1' heard
await sounds_at -10
key Escape
await shows "Results - Limber"
await grep -q '/air f 0' heard
key Down Return
await shows "Stressors - Limber"
close_window TERM
holds answer '.outcome == "quit" and .seconds == 0.5 and .stressors[1].state == "never reached"'
holds answer '.stressors[0] | .state == "presented" and .onset != .planned_onset and
    .onset > .planned_onset - 0.02 and .sound_onset >= .planned_onset and .end > .onset'
verify_latest
cmp <(jq .stressors answer) <(jq .stressors out) || fail "the recording says otherwise"

[ -n "${LIMBER_TEST_LONG:-}" ] || exit 0

# A replay, a headless play and the neutral twin send nothing.
open_window replay "$(jq -r .recording out)" --data data
await shows "Replay paused - Limber"
close_window TERM
limber play hook --level gap --headless --seconds 2 --stressors set.yaml --data data >out
start --neutral
await is_seen "111 111 111 111 111 111 "
await sounds_at -120
key Escape
await shows "Results - Limber"
close_window TERM
holds answer '.stressors[0] | .neutral and .state == "presented" and .sound_onset == null'
flush
[ "$(grep -c /air heard)" = 2 ] || fail "equipment was driven: $(cat heard)"

# The launcher has them off until they are chosen, and a missing file stops the start.
mkdir -p .config/limber/stressors
sed "s|square.png|$PWD/later.png|; s|loud.wav|bang|" set.yaml >.config/limber/stressors/own.yaml
open_window --data data
await shows Limber
key Return
await shows "Hook - Limber"
key End Up Right Right Right Right Home Return
await grep -q 'later.png: No such file' said
await shows "Hook - Limber"
cp square.png later.png
key Home Return
await shows "Before you start - Limber"
key Return
await is_seen "000 300 300 003 003 000 "
close_window TERM
flush
[ "$(grep /air heard | tail -n 1 | cut -d ' ' -f 2-)" = "/air f 0.000000" ] || fail "the air is left on"
