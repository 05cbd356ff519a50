# A disk that is full before Limber starts: play goes on and says so, and earlier data stays whole.
if [ -z "${LIMBER_OWN_MOUNTS:-}" ]; then
    unshare -rm true 2>/dev/null || exit 77 # Skipped, where users may not mount their own disks.
    LIMBER_OWN_MOUNTS=1 exec unshare -rm bash "$0" "$@"
fi
source "$(dirname "$0")/common.sh"

mkdir disk
mount -t tmpfs -o size=1m limber disk
trap 'umount disk; rm -rf "$scratch"' EXIT
play() { limber play hook --headless --seconds 2 --player Ana --data disk/data --json; }
play >first
cat /dev/zero >disk/filler 2>/dev/null || true

expect 1 "full" play
holds out '.outcome == "quit" and .ticks == 240'
rm disk/filler
limber replay "$(jq -r .recording first)" --verify >/dev/null
[ "$(sqlite3 disk/data/library.db 'PRAGMA integrity_check; SELECT name FROM players' | xargs)" = "ok Ana" ]
