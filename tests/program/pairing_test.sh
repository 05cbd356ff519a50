# A teacher's way through the pairing screen, with the phone on a network of the test's own.
[ -n "${LIMBER_TEST_LONG:-}" ] || exit 77
screen=960x540
source "$(dirname "$0")/window.sh"
source "$project/tests/program/pairing.sh"
unshare -rn true || exit 77

# A sleeper holds each network open. `inside SLEEPER COMMAND...` runs a command there.
inside() { nsenter -t "$1" -U -n --preserve-credentials "${@:2}"; }
sleeps() { [ "$(cat "/proc/$1/comm")" = sleep ]; }
unshare -rn sleep 600 &
laptop=$!
await sleeps "$laptop"
nsenter -t "$laptop" -U --preserve-credentials unshare -n sleep 600 &
phone=$!
await sleeps "$phone"
inside "$laptop" ip link set lo up

# plug LINK SUBNET: joins the two.
plug() {
    inside "$laptop" ip link add "$1" type veth peer name "$1" netns "$phone"
    inside "$laptop" ip address add "$2.1/24" dev "$1"
    inside "$phone" ip address add "$2.2/24" dev "$1"
    inside "$laptop" ip link set "$1" up
    inside "$phone" ip link set "$1" up
}

# The QR code on the screen leads to that host. It sets `link`.
scans() {
    ffmpeg -v error -y -f x11grab -i "$DISPLAY" -frames:v 1 screen.png
    link=$(zbarimg -q --raw screen.png 2>/dev/null) && [[ $link == "https://$1:8443/"* ]]
}

write_gap
plug wlan0 10.1.1
env -u LIMBER_PAIR nsenter -t "$laptop" -U -n --preserve-credentials "$program" --data data 2>said &
window=$!
await shows Limber
[ -z "$(inside "$laptop" ss -Hlnt)" ] || fail "it listens before it is asked to"
key End p p p p Return
await shows "Phones - Limber"
await scans 10.1.1.1
# The phone is tethered, as the screen advises, and the code follows.
plug usb0 10.2.2
await scans 10.2.2.1
inside "$phone" node "$project/tests/browser/menus.mjs" "$link"
close_window TERM
