# The phones' site, as anything but a browser meets it.
source "$(dirname "$0")/common.sh"
source "$project/tests/program/pairing.sh"

# answers STATUS CURL-ARGUMENT...: the body is in ./body.
answers() {
    local got
    : >body
    got=$(curl -sk --noproxy '*' --path-as-is -o body -w '%{http_code} %{redirect_url}' "${@:2}") || true
    [ "${got% }" = "$1" ] || fail "${*:2} gave '$got', not '$1'"
}

gives_nothing() { answers 404 "$@" && [ ! -s body ]; }
message() { echo "{\"name\": \"$1\", \"opened\": 1, \"sent\": 10, \"events\": [${2-}]}"; }

! ldd "$program" | grep -E 'microhttpd|qrencode' || fail "it loads these before it needs them"
limber devices --seconds 0 --json >out
holds out '.pairing == null'
[ ! -e .local/share/limber/certificate ]
expect 2 "not an address" limber devices --pair 127.0.0.1:http
expect 1 "not an address" limber devices --pair nowhere

start_devices
expect 1 "in use" limber devices --pair "${address#https://}"
answers 200 "$link"
grep -q 'Hold this phone' body
answers 200 "${link}pose/pose_landmark_lite.tflite"
cmp body "$project/web/node_modules/@mediapipe/pose/pose_landmark_lite.tflite"
answers 200 "$camera"

# Without the secret there is only the form for the code, and on loopback not even that.
answers 200 "$address/"
! grep -qF -e "$code" -e "${link#"$address"}" body || fail "the form gives the secret away"
for path in main.js index.html pose/pose.js 00000000000000000000/ 00000000000000000000/main.js; do
    gives_nothing "$address/$path"
done
gives_nothing "${link%??}0/"
gives_nothing "${link%??}0/say" -d "$(message stranger)"
gives_nothing "$address/say" -d "$(message stranger)"
gives_nothing "${camera%/*/*}/?code=$code"
for path in ../package.json pose/../../../package.json %2e%2e%2fpackage.json .. pose/ absent.js; do
    gives_nothing "$link$path"
done

answers "303 $link" "$address/?code=${code:0:3}+${code:3}"
wrong=0
while [ "$(curl -sk --noproxy '*' -w '%{redirect_url}' "$address/?code=1")" = "$address/#wrong" ]; do
    ((++wrong < 20)) || fail "guessing is not slowed"
done
((wrong >= 5))
answers "303 $address/#wait" "$address/?code=$code"
answers 200 "$link"

# The limit is 64 kB exactly, whether or not the length is declared.
printf '%-65536s' "$(message first '[1, 9, "turn", 0, 30, 0]')" >large
answers 200 "${link}say" --data-binary @large
echo >>large
answers 413 "${link}say" --data-binary @large
grep -q '64 kB' body
answers 413 "${link}say" --data-binary @large -H 'Transfer-Encoding: chunked' -H Expect:
answers 400 "${link}say" -d '{"name": "first", "events'
head -c 60000 /dev/zero | tr '\0' '[' >deep
answers 400 "${link}say" --data-binary @deep
answers 000 "${link/https/http}"
answers 200 "${link}say" -d "$(message first)"

stop_devices
holds answer ".pairing == {link: \"$link\", address: \"$address\", code: \"$code\", camera: \"$camera\"}"
holds answer '.trackers | length == 1 and (.[0].orientation[0] - 0.2588 | fabs) < 0.001'

# The certificate is kept, and the secret is not.
cp .local/share/limber/certificate/limber.pem first.pem
secret=${link#"$address"}
start_devices
gives_nothing "$address$secret"
cmp first.pem .local/share/limber/certificate/limber.pem
stop_devices
