# "Get ready" opens this computer's camera, which sees a photograph and gives Sword its body.
[ -n "${LIMBER_TEST_LONG:-}" ] || exit 77
screen=320x240
source "$(dirname "$0")/window.sh"
source "$project/tests/program/pairing.sh"

# The noise makes each frame new, as a real camera's is.
ffmpeg -v error -loop 1 -i /usr/share/doc/opencv-doc/examples/data/messi5.jpg -frames:v 31 \
    -vf scale=640:400,pad=640:480,noise=alls=4:allf=t -pix_fmt yuv420p camera.y4m
mkdir bin
# shellcheck disable=SC2016 # It is the script's own argument.
printf '#!/bin/sh\necho "$1" >"$HOME/opened"\n' >bin/xdg-open
chmod +x bin/xdg-open

write_gap
PATH=$scratch/bin:$PATH open_window play sword --data data
await shows "Get ready - Limber"
key End Return
await test -s opened
grep -qE '^http://127\.0\.0\.1:[0-9]+/\w{20}/#camera$' opened
browse camera "$(cat opened)" "$scratch/camera.y4m"
close_window TERM
verify_latest
# With no GPU its frames are too far apart to measure a movement by, but they are recorded.
limber export "data/$(ask 'SELECT recording FROM plays ORDER BY id DESC LIMIT 1')" --format csv --out tables >out
grep -q left_wrist tables/motion/trial-0001.csv
grep -q right_wrist tables/motion/trial-0001.csv
