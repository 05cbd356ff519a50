# The page in the real Chromium, as `limber devices` finds it.
source "$(dirname "$0")/common.sh"
source "$project/tests/program/pairing.sh"

browse keeper
start_devices
browse page "$address" "$code" "$devices"
wait "$devices"
# Recentred at a heading of 40 degrees, it was turned to 130 and raised by 60 while it was cut off.
holds answer '.trackers[0] | .name == "Phone 1" and .state == "live" and .hand == "left" and
    .delay_ms > 0 and (.acceleration | map(round)) == [1, 9, 2] and (.spin | map(round)) == [1, 3, -2] and
    (.orientation | map(. * 100 | round)) == [35, 61, -35, 61]'
holds answer '.trackers[1] | .name == "Phone 2" and .hand == "right" and .orientation == null'
holds answer '[.trackers[] | select(.kind == "phone")] | length == 8'
