# An installed copy needs nothing of the checkout, and can be moved. The demo shows that it has all
# of its content.
source "$(dirname "$0")/common.sh"

cmake --install "$(dirname "$program")" --prefix "$scratch/first" >/dev/null
mv first "moved here"
program="$scratch/moved here/bin/limber"
[ -z "$(find "moved here" -type l)" ] || fail "the installed copy has links"
# The sanitizers name source files, which does no harm.
! strings "$program" | grep -F "$project" | grep -qv '\.[ch]$' || fail "the program knows where the checkout is"
limber list --json >out
holds out "all(.[].levels[].file; startswith(\"$scratch/moved here/share/limber/\"))"
[ -s "moved here/share/limber/web/page/main.js" ]
limber devices --pair 127.0.0.1:0 --seconds 0 2>&1 >/dev/null | grep 'camera joins' >/dev/null
source "$project/tests/program/serving.sh"
serve --db server.db
curl -sf "$url/v1/leaderboards" >boards
holds boards "[.boards[].game] | unique | length == $(jq length out)"
stop
grep -q '^ExecStart=limber-server' "moved here/lib/systemd/system/limber-server.service"

# Each game's first level is enough here, and Hook's has a title that must stay text in the page.
jq -r '.[].levels[1:][].file' out | xargs -d '\n' rm
sed -i 's/^title:.*/title: <b>Bold/' "moved here/share/limber/hook/levels/tutorial.yaml"
limber demo --out demo --json >out
holds out 'all(.plays[]; .outcome == "finished" and (.pictures | length == 4))'
grep -q '&#60;b&#62;Bold' demo/index.html
! grep -q '<b>' demo/index.html || fail "a title became markup"
grep -oE '(src|href)="[^"]*"' demo/index.html | cut -d'"' -f2 >links
[ "$(wc -l <links)" = "$(jq '.plays | length * 5' out)" ]
while read -r link; do [ -s "demo/$link" ]; done <links
limber replay demo/hook-tutorial.limb --at 30 --wav end.wav --verify >/dev/null
