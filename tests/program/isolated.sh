# Sourced in place of window.sh by tests that use OSC's and LSL's own tools, which listen on every
# address. It moves the test into a network of its own, with nothing but loopback.
if [ -z "${LIMBER_ISOLATED:-}" ]; then
    unshare -rnm true 2>/dev/null || exit 77
    LIMBER_ISOLATED=1 exec unshare -rnm bash "$0" "$@"
fi
ip link set lo up
mkdir -p /tmp/.X11-unix
mount -t tmpfs sockets /tmp/.X11-unix
source "$(dirname "${BASH_SOURCE[0]}")/window.sh"
[ "$(ip -brief link show up | wc -l)" = 1 ] || fail "there is a way out of this network"

# All that is sent to port 9000 goes into ./heard.
oscdump -L 9000 >heard &
is_listening() { [ -n "$(ss -Hlun 'sport = :9000')" ]; }
await is_listening

# Waits until all that has been sent so far is in ./heard.
flush() {
    local word=$RANDOM
    oscsend 127.0.0.1 9000 /flush i "$word"
    await grep -q "/flush i $word" heard
}
