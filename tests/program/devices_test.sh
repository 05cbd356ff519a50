# `limber devices`, with liblo's tools and bash as the trackers.
source "$(dirname "$0")/osc.sh"
source "$(dirname "$0")/common.sh"

expect 2 "--vmc takes a port" limber devices --vmc 70000
expect 2 "--dsu takes a port" env LIMBER_DSU=0 "$program" devices
expect 0 "" limber devices --seconds 0
grep -q 'Trackers: none' out || fail "$(cat out)"

"$program" devices --vmc 0 --vector 0 --seconds 120 --json >answer 2>said &
watcher=$!
vmc=$(heard_port VMC)
vector=$(heard_port "Rotation vector")

expect 0 "VMC cannot be heard: another program has port $vmc" \
    limber devices --vmc "$vmc" --seconds 0 --json
holds out '.ports.vmc.error and .ports.dsu == null and .trackers == []'

# A quarter turn about x stands the phone upright.
printf '\xf3\x04\x35\x3f\0\0\0\0\0\0\0\0' >"/dev/udp/127.0.0.1/$vector"
echo stray >"/dev/udp/127.0.0.1/$vector"
oscsend 127.0.0.1 "$vmc" /stray i 1
oscsend 127.0.0.1 "$vmc" /VMC/Ext/Root/Pos sfffffff root 0 0 2 0 0 0 1
figure 1 0 >still.osc
oscsendfile 127.0.0.1 "$vmc" still.osc 1 >/dev/null
drain "$vmc"
drain "$vector"
kill "$watcher"
wait "$watcher"
holds answer '.ports.vmc.dropped == 1 and .ports.vmc.packets > 1'
holds answer '.ports.vector | .packets == 1 and .dropped == 1'
holds answer '.trackers[] | select(.kind == "vector") |
    .hand == "right" and .orientation == [0.7071, 0, 0, 0.7071]'
holds answer '.trackers[] | select(.kind == "vmc") | .body and .joints.right_wrist == [0.71, 1.45, -2]'
