# The server's web page, in the real Chromium.
[ -n "${LIMBER_TEST_LONG:-}" ] || exit 77
source "$(dirname "$0")/common.sh"
source "$project/tests/program/serving.sh"

serve --db server.db
seed=$(curl -sf "$url/v1/leaderboards/sword/fair" | jq .board.seed)
seconds=7
for nickname in '<img src=x onerror=alert(1)>' 'ليلى' "$(printf 'W%.0s' {1..64})"; do
    limber play sword --headless --autopilot --seconds $((++seconds)) --seed "$seed" --record "$seconds.limb" >/dev/null
    await_ranked "$(send "$seconds.limb" "$nickname" | jq -r .id)"
done
node "$project/tests/browser/boards.mjs" "$url"
stop
