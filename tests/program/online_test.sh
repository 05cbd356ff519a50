# Two real clients and a real server, through the window.
built=$(realpath "$1")
source "$(dirname "$0")/window.sh"
source "$project/tests/program/serving.sh"
cp "$built-server" copy
export no_proxy='*'

cat >"$levels/stroll.yaml" <<'END'
kind: hook-level
title: Stroll
forest: {spacing: 60, depth: 20}
checkpoints: [{id: start, at: [0, 50, 0]}, {id: end, at: [0, 50, -9], radius: 3}]
decks: [{at: [0, 50, -5], width: 12, length: 30}]
END

# A loaded machine may stall at any time, which pauses and lets go of the key.
walks_to() {
    if shows "Paused - Limber"; then xdotool keyup w sleep 0.5 key Escape sleep 0.2; fi
    xdotool keyup w keydown w sleep 0.5 # A press from before the play began does not count.
    shows "$1 - Limber"
}

# finish DATA FLAG...: leaves the window on the results.
finish() {
    open_window play hook --data "$@"
    await walks_to Results
    xdotool keyup w
}

fails_until() {
    if shows "Paused - Limber"; then xdotool sleep 0.5 key Escape sleep 0.2; fi
    shows "Stroll - Limber" && xdotool key r sleep 0.5
    grep -q "$1" said
}

board_has() { curl -sf "$url/v1/leaderboards/hook/stroll" | tee board | jq -e "$1" >/dev/null; }

serve

# Until a server is named, no socket is opened to any network, and nothing is put by to be sent.
LSAN_OPTIONS=detect_leaks=0 strace -f --seccomp-bpf -e trace=socket,openat -o calls \
    "$program" play hook --data ana --player Anastasia --seconds 0.2 >out 2>said
grep -q 'AF_UNIX' calls
! grep -E 'AF_INET|libcurl' calls || fail "it went online"
[ ! -e ana/online ]
expect 1 "Name one" limber play hook --data ana --ranked
expect 1 "http://" limber online use 127.0.0.1:8470 --data ana
expect 2 "use URL" limber online use --data ana

# One uploads, under her nickname alone.
limber online use "$url/" --nickname 'Swift %s' --data ana --json >out
holds out ".server == \"$url\" and .uploaded == 0"
finish ana --player Anastasia
await board_has '.total == 1 and .entries[0].nickname == "Swift %s"'
close_window TERM
[ "$(grep -c '"uploaded"' server.log)" = 1 ] || fail "an earlier play was sent"
curl -sf "$url/v1/recordings/$(jq -r '.entries[0].id' board)" >sent.limb
cmp sent.limb "ana/$(sqlite3 ana/library.db 'SELECT recording FROM plays ORDER BY id DESC LIMIT 1')"
! grep -rqa Anastasia server.log .local/share/limber ana/online || fail "her name left the library"

# The other fails three times, and is shown that ghost.
limber online use "$url" --data ben >out
open_window play hook --data ben --json
await fails_until 'this is how Swift %s got past'
close_window TERM
holds answer '.measures.falls >= 3'

# With the server stalled, he has a ghost from here, finishes and quits. His play goes next time.
kill -STOP "$server"
trap 'kill -CONT "$server" 2>/dev/null || true; kill $(jobs -p) 2>/dev/null || true; wait; rm -rf "$scratch"' EXIT
open_window play hook --data ben --ranked
await fails_until 'how the autopilot gets past'
await walks_to Results
xdotool keyup w
close_window TERM
limber online --data ben --json >out
holds out '.waiting == 1 and .uploaded == 0'
kill -CONT "$server"
open_window --data ben
await board_has '.total == 2 and .entries[1].nickname == "Anonymous"'
close_window TERM

limber online off --data ana --json >out
holds out '.server == null and .uploaded == 1'
expect 1 "--yes" limber online delete --data ana </dev/null
limber online delete --yes --data ana --json >out
holds out '.deleted == 1 and .uploaded == 0'
board_has '.total == 1'
stop

# A certificate must be one that the computer trusts.
openssl req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -keyout key.pem -out cert.pem \
    -subj /CN=test -addext subjectAltName=IP:127.0.0.1 2>/dev/null
serve --tls-cert cert.pem --tls-key key.pem
expect 0 "certificate" limber online use "$url" --data ana
expect 1 "certificate" limber online test --data ana
CURL_CA_BUNDLE=cert.pem limber online test --data ana >out
stop
