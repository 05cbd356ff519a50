# limber-server as it is started and installed: its flags, its libraries, TLS, and a full disk.
if [ -z "${LIMBER_OWN_MOUNTS:-}" ] && unshare -rm true 2>/dev/null; then
    LIMBER_OWN_MOUNTS=1 exec unshare -rm bash "$0" "$@"
fi
source "$(dirname "$0")/common.sh"
source "$project/tests/program/serving.sh"

expect 0 "" "$program-server" --help
grep -q '^usage: limber-server' out
grep -q 'default: 127.0.0.1:' out
expect 2 "--listen" "$program-server" --lisen 127.0.0.1:0
expect 2 "not an address" "$program-server" --listen 127.0.0.1:port
echo "Notes of mine" >notes
expect 1 "left as it is" "$program-server" --listen 127.0.0.1:0 --db notes
expect 1 "PostgreSQL" "$program-server" --listen 127.0.0.1:0 --db "postgresql://me:sesame@/none?host=$scratch"
! grep -q sesame err || fail "it told the password"

# With no set-up, and on nothing that draws, sounds or reads a device, even by a later loan.
serve
limber play sword --headless --autopilot --seconds 8 --record play.limb \
    --seed "$(curl -sf "$url/v1/leaderboards/sword/fair" | jq .board.seed)" >/dev/null
send play.limb >receipt
await_ranked "$(jq -r .id receipt)"
curl -sf "$url/v1/leaderboards/sword/fair?autopilot=true" >board
holds board '.total == 1'
cp "/proc/$server/maps" maps
grep -q libmicrohttpd maps
! grep -iE 'lib(sdl|e?gl|epoxy|x11|openal|sndfile|freetype|openxr|espeak|dbus|lo\.)' maps ||
    fail "the server has a library that it should not"
stop
[ -s .local/share/limber/server.db ]

[ -n "${LIMBER_TEST_LONG:-}" ] || exit 0
openssl req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -keyout key.pem -out cert.pem \
    -subj /CN=test -addext subjectAltName=IP:127.0.0.1 2>/dev/null
expect 1 "certificate" "$program-server" --listen 127.0.0.1:0 --tls-cert cert.pem
serve --tls-cert cert.pem --tls-key key.pem
[[ $url == https://* ]]
curl -sf --cacert cert.pem "$url/v1/recordings/$(jq -r .id receipt)" | cmp - play.limb
stop

[ -n "${LIMBER_OWN_MOUNTS:-}" ] || exit 77 # The rest needs a disk of its own.
mkdir disk
mount -t tmpfs -o size=4m limber disk
trap 'kill $(jobs -p) 2>/dev/null || true; wait; umount disk; rm -rf "$scratch"' EXIT
limber play sword --headless --autopilot --seconds 1 --record other.limb >/dev/null
serve --db disk/server.db
send play.limb >/dev/null
await_ranked "$(jq -r .id receipt)"
cat /dev/zero >disk/filler 2>/dev/null || true
[ "$(curl -s -o refusal -w '%{http_code}' --data-binary @other.limb "$url/v1/recordings")" = 503 ]
holds refusal '.error | contains("full")'
! curl -sf "$url/healthz" || fail "it is healthy on a full disk"
curl -sf "$url/v1/recordings/$(jq -r .id receipt)" | cmp - play.limb
rm disk/filler
curl -sf "$url/healthz" >/dev/null
send other.limb >second
holds second .delete_token
stop
[ "$(sqlite3 disk/server.db 'PRAGMA integrity_check; SELECT count(*) FROM recordings' | xargs)" = "ok 2" ]
