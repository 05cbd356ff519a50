# Sourced by headset.sh, whose arguments are the program and Monado's folder. It starts a display
# and Monado, in namespaces of their own, since the remote driver listens on every address.
if [ -z "${LIMBER_IN_RIG:-}" ]; then
    # As root, Monado would take a real-time priority that starves the rest.
    LIMBER_IN_RIG=1 exec unshare --net --mount --ipc --pid --fork --kill-child --mount-proc \
        setpriv --bounding-set -sys_nice bash "$0" "$@"
fi
monado=$(realpath "$2")
pictures=$(dirname "$(realpath "$1")")/xr-pictures
# shellcheck source=../../program/common.sh
source "$(dirname "${BASH_SOURCE[0]}")/../../program/common.sh"
ip link set lo up
mkdir -p /tmp/.X11-unix "$pictures"
mount -t tmpfs sockets /tmp/.X11-unix

# Programs run on Debian 13's libraries, and on this system's where it has none. A program that is
# started through a linker looks for its content beside that.
libraries=$(dirname "$(find "$monado/usr/lib" -name libopenxr_loader.so.1)")
mkdir copy
cp "$libraries"/ld-linux*.so.? copy/linker
cp -r "$project/content" copy/limber-content
newer=("$scratch/copy/linker" --library-path
    "$libraries:$libraries/pulseaudio:$libraries/blas:$libraries/lapack:$monado/usr/lib")

export XDG_CONFIG_HOME=$scratch/config XDG_CACHE_HOME=$scratch/cache
export XR_RUNTIME_JSON=$monado/usr/share/openxr/1/openxr_monado.json
export XR_API_LAYER_PATH=$scratch/layers
mkdir layers
sed "s|\"/usr/|\"$monado/usr/|" "$monado"/usr/share/openxr/1/api_layers/explicit.d/*validation*.json \
    >layers/validation.json
export XR_ENABLE_API_LAYERS=XR_APILAYER_LUNARG_core_validation XR_CORE_VALIDATION_EXPORT_TYPE=text
export XRT_NO_STDIN=1 XRT_COMPOSITOR_FORCE_XCB=1 XRT_COMPOSITOR_SCALE_PERCENTAGE=50
export LIBGL_DRIVERS_PATH=$libraries/dri
export ASAN_OPTIONS=detect_leaks=0 # The linker itself leaks when it is run as a program.
VK_ICD_FILENAMES=$(find "$monado/usr/share/vulkan/icd.d" -name 'lvp_icd*.json')
export VK_ICD_FILENAMES

# await COMMAND...: until it succeeds, for a minute at most.
await() {
    local until=$((SECONDS + ${PATIENCE:-60}))
    until "$@"; do
        ((SECONDS < until)) || fail "gave up on '$*' at '$(title)': $(tail -n 20 said monado.log)"
        sleep 0.05
    done
}

title() { xdotool search --class 'limber|linker' getwindowname 2>/dev/null || true; }
shows() { [ "$(title)" = "$1" ]; }
listens() { [ -n "$(ss -Hltn 'sport = :4242')" ]; }
control() { "${newer[@]}" "$monado/usr/bin/monado-ctl" "$@"; }

# start_monado VARIABLE=VALUE...
start_monado() {
    rm -f monado_comp_ipc monado.pid
    env "$@" "${newer[@]}" "$monado/usr/bin/monado-service" >monado.log 2>&1 &
    service=$!
    await test -S monado_comp_ipc
}

stop_monado() {
    kill -KILL "$service"
    wait "$service" 2>/dev/null || true
}

# Index controllers and a headset, which `move` moves.
start_puppet() {
    start_monado P_OVERRIDE_ACTIVE_CONFIG=remote
    await listens
    exec {strings}> >("$(dirname "$program")/tests/puppet")
}

# move LINE...: as puppet.c reads them. Each holds long enough for a loaded machine to see it.
move() {
    printf '%s\n' "$@" >&"$strings"
    sleep 0.3
}

# Monado's account of each call is too long to keep, but for the ones that shake a hand.
open_limber() {
    OXR_DEBUG_ENTRYPOINTS=1 "${newer[@]}" "$program" "$@" --data data >answer \
        2> >(grep --line-buffered -vP '^xr(?!ApplyHaptic)\w+$' >said) &
    limber=$!
}

close_limber() {
    kill -TERM "$limber" 2>/dev/null || true
    wait "$limber" || fail "it exited $?: $(tail -n 20 said)"
}

# shoot NAME: what the compositor shows, with the left eye on the left.
shoot() {
    local window
    window=$(xdotool search --name '^Monado' | tail -n 1)
    xdotool windowmove "$window" 0 360
    import -silent -window "$window" "$pictures/$1.png"
}

touch said monado.log
Xvfb -displayfd 3 -screen 0 1280x900x24 -nolisten tcp -nolock -noreset 3>display 2>/dev/null &
await test -s display
DISPLAY=:$(cat display)
export DISPLAY
