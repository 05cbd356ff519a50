# Sourced by headset.sh, whose arguments are the program and Monado's folder. It starts a display
# and Monado, in namespaces of their own, since the remote driver listens on every address.
if [ -z "${LIMBER_IN_RIG:-}" ]; then
    # As root, Monado would take a real-time priority that starves the rest.
    LIMBER_IN_RIG=1 exec unshare --net --mount --ipc --pid --fork --kill-child --mount-proc \
        setpriv --bounding-set -sys_nice bash "$0" "$@"
fi
monado=$(realpath "$2")
built=$(dirname "$(realpath "$1")")
pictures=$built/xr-pictures
ip link set lo up
mkdir -p /tmp/.X11-unix "$pictures"
mount -t tmpfs sockets /tmp/.X11-unix
screen=960x750
source "$(dirname "${BASH_SOURCE[0]}")/../../program/window.sh"
# Monado does not always end when it is asked to.
# shellcheck disable=SC2154 # It is set just before its use.
trap 'running=$(jobs -p); disown -a; kill -KILL $running 2>/dev/null || true; rm -rf "$scratch"' EXIT

# Programs run on Debian 13's libraries, and on this system's where it has none. A program that is
# started through a linker looks for its content beside that.
libraries=$(dirname "$(find "$monado/usr/lib" -name libopenxr_loader.so.1)")
cp "$libraries"/ld-linux*.so.? copy/limber-linker
newer=("$scratch/copy/limber-linker" --library-path
    "$libraries:$libraries/pulseaudio:$libraries/blas:$libraries/lapack:$monado/usr/lib")

export XDG_CONFIG_HOME=$scratch/config XDG_CACHE_HOME=$scratch/cache
export XR_RUNTIME_JSON=$monado/usr/share/openxr/1/openxr_monado.json
export XR_API_LAYER_PATH=$scratch/layers
mkdir layers
sed "s|\"/usr/|\"$monado/usr/|" "$monado"/usr/share/openxr/1/api_layers/explicit.d/*validation*.json \
    >layers/validation.json
jq -n --arg library "$built/tests/libmishaps.so" '{file_format_version: "1.0.0", api_layer: {
    name: "XR_APILAYER_LIMBER_mishaps", library_path: $library, api_version: "1.0",
    implementation_version: "1", description: "Mishaps"}}' >layers/mishaps.json
export XR_ENABLE_API_LAYERS=XR_APILAYER_LIMBER_mishaps:XR_APILAYER_LUNARG_core_validation
export XR_CORE_VALIDATION_EXPORT_TYPE=text
export XRT_NO_STDIN=1 XRT_COMPOSITOR_FORCE_XCB=1 XRT_COMPOSITOR_SCALE_PERCENTAGE=50
export LIBGL_DRIVERS_PATH=$libraries/dri
export ASAN_OPTIONS=detect_leaks=0 # The linker itself leaks when it is run as a program.
VK_ICD_FILENAMES=$(find "$monado/usr/share/vulkan/icd.d" -name 'lvp_icd*.json')
export VK_ICD_FILENAMES

listens() { [ -n "$(ss -Hltn 'sport = :4242')" ]; }
control() { "${newer[@]}" "$monado/usr/bin/monado-ctl" "$@"; }

# move LINE...: as puppet.c reads them. It holds for long enough that a loaded machine sees it.
move() {
    printf '%s\n' "$@" >&"$strings"
    sleep 0.3
}

press() {
    move "$1 1"
    move "$1 0"
}

# Of Monado's account of each call, only those that shake a hand are kept.
open_limber() {
    OXR_DEBUG_ENTRYPOINTS=1 "${newer[@]}" "$program" "$@" --data data >answer \
        2> >(grep --line-buffered -vP '^xr(?!ApplyHaptic)\w+$' >said) &
    window=$!
}

# Puts Limber's window below the compositor's.
set_aside() { xdotool search --class limber windowsize 320 200 windowmove 0 550; }

# The validation layer writes to standard output.
close_limber() {
    close_window TERM
    grep -q 'Validation Layer is initialized' answer || fail "nothing was validated"
    ! grep -E 'VALID_(ERROR|WARNING)' -A5 answer || fail "the validation layer objects"
}

# shoot NAME: what the compositor shows, 480 x 540 pixels to an eye, with the left on the left.
shoot() { import -silent -window root -crop 960x540+0+0 +repage "$pictures/$1.png"; }

P_OVERRIDE_ACTIVE_CONFIG=remote "${newer[@]}" "$monado/usr/bin/monado-service" >monado.log 2>&1 &
service=$!
kill_monado() { kill -KILL "$service" && disown "$service"; }
await test -S monado_comp_ipc
await listens
exec {strings}> >("$built/tests/puppet")
