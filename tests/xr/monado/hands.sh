# hands.sh PROGRAM MONADO: bare hands in Monado's simulated headset, and `limber devices` finding it.
source "$(dirname "$0")/rig.sh"

write_gap

# The validation layer writes to standard output.
"${newer[@]}" "$program" devices --seconds 0 --json 2>said | sed -n '/^{/,/^}/p' >out
holds out '.headset.hands and (.headset.name | contains("Remote"))'

pinch() {
    touch pinch
    sleep 0.3
    rm pinch
    sleep 0.3
}

# Hands are taken to be at the shoulders only if their poses say so.
move "head pose 0 1.6 0 0 0" "left tracked 0" "right tracked 0" "left bare 1" "right bare 1" \
    "left pose -0.25 1.4 0 0 0" "right pose 0.25 1.4 0 0 0"
open_limber play hook --xr
await shows "Headset - Limber"
set_aside
fits() {
    pinch
    ! shows "Headset - Limber"
}
await fits
span=$(ask "SELECT value FROM options WHERE key LIKE '%shoulder%span%'")
((span >= 42 && span <= 58)) || fail "the shoulders' span is $span"

# A pinch fires, as a controller's grip does. A loaded machine may stall, which pauses.
fires() {
    if shows "Paused - Limber"; then
        xdotool search --class limber windowfocus --sync sleep 0.5
        key Escape
    fi
    pinch
    shows "Gap - Limber"
}
await fires
await fires
close_limber
verify_latest
holds out '.measures.shots >= 1'

# The raw poses are recorded too, of hands that kept still.
limber motion "data/$(ask 'SELECT recording FROM plays ORDER BY id DESC LIMIT 1')" --json >out
holds out '.tracked_time > 0.5 and .left_hand_path == 0 and .right_hand_path == 0'
