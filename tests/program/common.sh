# Sourced by each test of the real program, whose path is $1. The test runs in a fresh folder that
# is also its home, with no display, sound card or desktop bus.
set -euo pipefail
program=$(realpath "$1")
# shellcheck disable=SC2034 # The tests use it.
project=$(realpath "$(dirname "${BASH_SOURCE[0]}")/../..")
scratch=$(mktemp -d)
trap 'kill $(jobs -p) 2>/dev/null || true; wait; rm -rf "$scratch"' EXIT
trap 'echo "${BASH_SOURCE[0]}:$LINENO: failed: $BASH_COMMAND" >&2' ERR
cd "$scratch"
export HOME=$scratch XDG_RUNTIME_DIR=$scratch SDL_AUDIODRIVER=dummy LC_ALL=C.UTF-8
export DBUS_SESSION_BUS_ADDRESS=unix:path=/absent DBUS_SYSTEM_BUS_ADDRESS=unix:path=/absent
export LIMBER_VMC=off LIMBER_VECTOR=off LIMBER_DSU=off # A test names the ports that it uses.
export LIMBER_PAIR=127.0.0.1:0
unset DISPLAY WAYLAND_DISPLAY XDG_DATA_HOME XDG_CONFIG_HOME SPEECHD_ADDRESS

limber() { "$program" "$@"; }

fail() {
    echo "$(basename "$0"):${BASH_LINENO[-2]}: $*" >&2
    exit 1
}

# expect STATUS TEXT COMMAND...: it exits so, with TEXT on standard error. Its output is in ./out.
expect() {
    local wanted=$1 text=$2 status=0
    shift 2
    "$@" >out 2>err || status=$?
    [ "$status" = "$wanted" ] || fail "$* exited $status, not $wanted: $(cat err)"
    [ -z "$text" ] || grep -qF -- "$text" err || fail "$* did not say '$text': $(cat err)"
}

# holds FILE FILTER: the jq filter is true of the file.
holds() { jq -e "$2" "$1" >/dev/null || fail "$2 is not true of $(head -c 2000 "$1")"; }
