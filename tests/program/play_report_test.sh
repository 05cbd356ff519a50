# limber report, on plays of every game, a player and the class.
source "$(dirname "$0")/common.sh"
says() { grep -qF -- "$2" "$1" || fail "$1 does not say '$2'"; }
ask() { sqlite3 data/library.db "$1"; }

games=(hook maze sword)
[ -z "${LIMBER_TEST_LONG:-}" ] || games+=(flight ride race patrol)
for game in "${games[@]}"; do
    limber play "$game" --autopilot --headless --seed 3 --seconds 60 --record "$game.limb" >/dev/null
    limber report "$game.limb" --out "$game.html" >/dev/null
    for part in Results Timeline Route 'Hits and misses' Movement; do
        says "$game.html" "<h2>$part</h2>"
    done
    says "$game.html" 'stroke-linecap' # Something of the level is on its map.
    says "$game.html" 'No body, hand or phone was tracked'
done
says sword.html 'Hits (cut: 12)'
echo '{kind: stressors, stressors: [{name: buzz, vibration: 1, seconds: 2, at: [3, 9]}]}' >buzz.yaml
limber play patrol --autopilot --headless --seed 3 --seconds 15 --stressors buzz.yaml --record stress.limb >/dev/null
limber report stress.limb --out stress.html >/dev/null
says stress.html 'Stressors: 2.'
says stress.html 'buzz, for 2.0 s'

head -c "$(($(stat -c %s hook.limb) * 3 / 4))" hook.limb >cut.limb
echo nonsense >wrong.limb
limber report cut.limb "$PWD/wrong.limb" maze.limb --out several.html >/dev/null
says several.html 'This is only part of the play'
says several.html 'role="note">wrong.limb: '
says several.html '<h2>Maze: '
expect 1 wrong.limb limber report wrong.limb absent.limb wrong.limb --out none.html
expect 1 absent.limb limber report absent.limb --out none.html
expect 1 'class is empty' limber report --class --out none.html --data data
expect 1 Nobody limber report --player Nobody --out none.html --data data
[ ! -e none.html ] || fail 'a report that failed left a page'

# Eight weeks of Ana's, made from one play. Its measures are then changed where they are kept.
bvh=$project/../shared/data/bvh/traffic_13_26.bvh
[ -f "$bvh" ] || exit 0
printf 'Ana <b>\n=1+1\nCy\n' >names.txt
limber players import names.txt --data data >/dev/null
limber play flight --body "$bvh" --headless --data data >/dev/null
limber report data/recordings/*.limb --out body.html >/dev/null
says body.html 'How high each arm was'
says body.html 'smoothness (SPARC)'
ask "WITH weeks (n) AS (SELECT 0 UNION ALL SELECT n + 1 FROM weeks WHERE n < 10)
     INSERT INTO plays (player, game, level, title, fingerprint, recording, utc, outcome, ticks)
     SELECT 1 + n / 10, game, level, title, fingerprint, iif(n = 9, 'gone.limb', recording),
            utc - n * 604800000000, outcome, ticks FROM plays, weeks"
limber report --player 'ana <B>' --out player.html --data data >/dev/null
says player.html 'No clear change so far.'
says player.html 'The recording is missing or damaged'
ask "UPDATE digests SET measures = measures || 'left_arm_range=' || (100 - 5 * play + play % 3)"
limber report --player 'Ana <b>' --out player.html --data data >/dev/null
says player.html 'The left arm moves further: from about 51° to about 91° in 8 weeks.'
limber report --class --out class.html --data data >/dev/null
for words in 'Ana &#60;b&#62;' 'The left arm moves further.' 'Too early to say' 'Has not played'; do
    says class.html "$words"
done

[ -z "${LIMBER_TEST_LONG:-}" ] || node "$project/tests/browser/reports.mjs" ./*.html
