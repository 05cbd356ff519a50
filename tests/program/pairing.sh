# Sourced by the tests of phones, after common.sh or window.sh. Limber's standard error is ./said.
# shellcheck disable=SC2154 # Those set `program` and `project`.

# Waits until pairing is open, and sets `link`, `address`, `code` and `camera`.
read_pairing() {
    local until=$((SECONDS + 60))
    until grep -qs camera said; do
        ((SECONDS < until)) || fail "pairing never opened: $(cat said)"
        sleep 0.05
    done
    # shellcheck disable=SC2034 # The tests use them.
    read -r link address code camera < <(grep -oE 'https?://\S+|[0-9]{6}$' said | xargs)
}

start_devices() {
    rm -f said
    "$program" devices --pair 127.0.0.1:0 --seconds 600 --json >answer 2>said &
    devices=$!
    read_pairing
}

# What it found is in ./answer.
stop_devices() {
    kill "$devices"
    wait "$devices" || fail "it exited $?: $(cat said)"
}

# browse NAME ARGUMENT...: runs tests/browser/NAME.mjs.
browse() { node "$project/tests/browser/$1.mjs" "${@:2}"; }
