# For tests that start limber-server. Source common.sh first.
# shellcheck disable=SC2154 # It sets $program.

# serve FLAG...: sets $server and $url. Its log is ./server.log.
serve() {
    rm -f address
    mkfifo address
    "$program-server" --listen 127.0.0.1:0 --json "$@" >address 2>server.log &
    server=$!
    url=$(head -1 address | jq -er .url) || fail "the server did not start: $(cat server.log)"
}

stop() {
    kill "$server"
    wait "$server" || fail "the server did not stop cleanly: $(cat server.log)"
}

# send FILE [NICKNAME]: prints the reply.
send() { curl -sf --data-binary "@$1" --url-query "nickname=${2:-}" "$url/v1/recordings"; }

await_ranked() {
    until curl -sf "$url/v1/recordings/$1/status" >verdict && ! grep -q pending verdict; do
        ((SECONDS < 300)) || fail "$1 was never judged"
        sleep 0.1
    done
    holds verdict '.status == "ranked"'
}
