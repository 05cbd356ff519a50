# Stressors with no window: their files, their times, and the measures around them.
source "$(dirname "$0")/common.sh"

# plan NAME ENTRY...: writes NAME.yaml.
plan() { printf 'kind: stressors\nstressors:\n%s\n' "$(printf '  - {%s}\n' "${@:2}")" >"$1.yaml"; }
make_video() { ffmpeg -loglevel error -f lavfi -i "$2" "${@:3}" "$1"; }
# said FILE TEXT: limber check said that of the file.
said() { grep -F "$1.yaml:" err | grep -qF -- "$2" || fail "$1 did not say '$2': $(cat err)"; }

mkdir private
make_video private/calm.mp4 'testsrc=s=64x48:d=1.2' -f lavfi -i 'sine=d=1.2'
make_video strobe.avi "color=s=32x18:r=20:d=4,geq='255*gte(T,2)*lt(T,3.5)*mod(N,2)':128:128"
printf '#EXTM3U\n#EXT-X-TARGETDURATION:2\n#EXTINF:1,\nstrobe.avi\n#EXT-X-ENDLIST\n' >list.m3u8
echo words | tee words.png >words.m4a

plan strobe 'name: a, video: strobe.avi, at: [1]'
plan allowed 'name: a, video: strobe.avi, at: [1], allow_flashes: true'
plan absent 'name: a, video: gone.mp4, at: [1]'
plan words 'name: a, picture: words.png, at: [1]'
plan mute 'name: a, noise: words.png, at: [1]'
plan memo 'name: a, noise: words.m4a, at: [1]'
plan playlist 'name: a, video: list.m3u8, at: [1]'
plan typo 'name: a, noise: bnag, at: [1]'
plan loud 'name: a, noise: bang, level: 0, at: [1]'
plan never 'name: a, vibration: 1'
plan empty 'name: a, at: [1]'
plan crowded 'name: a, vibration: 1, random: 7'
plan nowhere 'name: a, osc: {to: "127.0.0.1:0", address: /air}, at: [1]'
expect 1 "" limber check ./*.yaml
[ "$(cat out)" = "./allowed.yaml: ok" ] || fail "these passed: $(cat out)"
said strobe 'strobe.avi flashes more than three times a second from 2.0 to 4.0 s'
said absent '3:22: ./gone.mp4: No such file'
said words 'words.png: this is not a JPEG'
said mute 'words.png: this is not a WAV'
said memo 'words.m4a: it is damaged'
said playlist 'list.m3u8: this is not a whole'
said typo '"bang"'
said loud '-60 to -10 dB'
said never 'never comes'
said empty 'has nothing in it'
said crowded '7 random times, 20 s apart, do not fit'
said nowhere 'is not HOST:PORT'

play=(limber play hook --autopilot --headless --seed 1 --json)
plan event 'name: a, vibration: 1, event: atach'
expect 1 'hook has no event "atach"' "${play[@]}" --stressors event.yaml --record none.limb
expect 1 'gone.mp4' "${play[@]}" --stressors absent.yaml --record none.limb
expect 2 '--neutral needs' "${play[@]}" --neutral
[ ! -e none.limb ] || fail "a play began"

cat >private/set.yaml <<'END'
kind: stressors
from: 24
until: 28
gap: 2
stressors:
  - {name: clip, video: calm.mp4, at: [12, 500]}
  - {name: queued, vibration: 1, pause: false, seconds: 0.5, at: [12.5]}
  - {name: chance, vibration: 1, random: 2}
  - {name: hooked, vibration: 1, seconds: 1, event: attach, delay: 0.25}
END
"${play[@]}" --stressors private/set.yaml --seconds 30 --record real.limb >real.json
holds real.json '[.stressors[] | [.name, .state]] == [["hooked", "presented"], ["clip", "presented"],
    ["queued", "presented"], ["chance", "presented"], ["chance", "presented"], ["clip", "never reached"]]'
holds real.json '.stressors | .[0].event == "attach" and .[1].seconds == 1.2 and .[1].at == 12 and
    .[1].onset == 13 and .[1].end == 14.2 and .[2].planned_at == 12.5 and .[2].at == 13 and
    .[3].at >= 24 and .[4].at - .[3].at > 1.99 and .[4].at <= 28 and .[5].planned_at == 500'
holds real.json '.stressors | .[0].before.seconds == .[0].at and (.[0].before.mixed | not) and
    .[1].after.mixed and .[1].after.seconds == 10 and (.[4] | .at + .after.seconds - 30 | fabs < 1e-6)'

limber replay real.limb --verify --json >replayed.json
holds replayed.json '.verified'
cmp <(jq .stressors real.json) <(jq .stressors replayed.json) || fail "the replay lists them otherwise"
! zstd -dcq real.limb | grep -aE 'private|calm\.mp4' || fail "the recording holds a path"

[ -n "${LIMBER_TEST_LONG:-}" ] || exit 0
program=${LIMBER_OPTIMISED:-$program}

# The ten seconds after 12 s are what a play of 22 s has more than a play of 12 s.
"${play[@]}" --seconds 12 --record 12.limb >12.json
"${play[@]}" --seconds 22 --record 22.limb >22.json
jq -s . real.json 12.json 22.json >all.json
# shellcheck disable=SC2016 # The variables are jq's.
holds all.json '. as [$real, $early, $late] | $real.stressors[1].after.measures as $after |
    $after.distance > 10 and (["shots", "swings", "distance", "rope_seconds"] |
    all($after[.] - $late.measures[.] + $early.measures[.] | fabs < 1e-6))'

"${play[@]}" --stressors private/set.yaml --seconds 30 --neutral --record twin.limb >twin.json
holds twin.json '.stressors | all(.neutral)'
cmp <(jq '.stressors[] | del(.neutral)' real.json) <(jq '.stressors[] | del(.neutral)' twin.json) ||
    fail "the neutral twin keeps other times"

limber check "$project"/content/stressors/*.yaml >out 2>err
[ ! -s err ] || fail "what ships is not fit for a headset: $(cat err)"

plan any 'name: a, vibration: 1, at: [3.01, 14.02, 25]'
for game in $(limber list --json | jq -r '.[].game'); do
    limber play "$game" --autopilot --headless --seed 2 --seconds 29.01 --stressors any.yaml \
        --record "$game.limb" --json >live.json
    limber replay "$game.limb" --verify --json >replayed.json
    holds live.json '.stressors[0].state == "presented"'
    cmp <(jq .stressors live.json) <(jq .stressors replayed.json) || fail "$game's replay differs"
done

for format in webm mkv mov ogv mpg ts wmv gif; do
    make_video "clip.$format" 'testsrc=s=64x48:d=2'
    plan "$format" "name: a, video: clip.$format, at: [1]"
    "${play[@]}" --seconds 2 --stressors "$format.yaml" >out
    holds out '.stressors[0].seconds - 2 | fabs < 0.1'
done
for format in wav aiff ogg flac mp3 M4A aac wma; do
    make_video "noise.$format" 'sine=d=1.5:r=44100'
    plan "$format" "name: a, noise: noise.$format, at: [1]"
    "${play[@]}" --seconds 2 --stressors "$format.yaml" >out
    holds out '.stressors[0].seconds - 1.5 | fabs < 0.1'
done
for format in jpg png bmp gif webp TIFF; do
    make_video "still.$format" 'testsrc=s=2400x100' -frames:v 1
    plan "$format" "name: a, picture: still.$format, at: [1]"
    expect 0 "" limber check "$format.yaml"
done

make_video long.mkv 'testsrc=s=64x48:d=40'
head -c "$(($(stat -c %s long.mkv) / 4))" long.mkv >cut.mkv
make_video wide.png 'color=s=16400x2' -frames:v 1
plan long 'name: a, video: long.mkv, at: [1]'
plan beginning 'name: a, video: long.mkv, seconds: 1, at: [1]'
plan cut 'name: a, video: cut.mkv, seconds: 30, at: [1]'
plan wide 'name: a, picture: wide.png, at: [1]'
expect 1 "" limber check long.yaml beginning.yaml cut.yaml wide.yaml
[ "$(cat out)" = "beginning.yaml: ok" ] || fail "these passed: $(cat out)"
said long 'over the limit of 30 s'
said cut 'cut short'
said wide '16384 pixels a side'
expect 1 'apt install ffmpeg' env PATH=/absent "$program" check allowed.yaml
