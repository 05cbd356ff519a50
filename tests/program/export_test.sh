# `limber export`, read back by SQLite's CSV reader. `make test-bids` runs the official validator.
source "$(dirname "$0")/common.sh"
source "$project/tests/program/exports.sh"

# is FILE SQL WANTED: what the query gives of the table `t`.
is() {
    local got
    got=$(sqlite3 -bail :memory: ".import --csv $1 t" "$2" 2>&1 | xargs -d '\n')
    [ "$got" = "$3" ] || fail "$2 gave '$got' of $1, not '$3'"
}

export_study() { limber export --study odd.yaml --simulated --data data "$@"; }

expect 0 '' export_study --out csv --json
holds out '.simulated and .trials == 6 and .questionnaires == 9 and .troubles == []'
uxf='"experiment","ppid","session_num","trial_num","block_num","trial_num_in_block","start_time","end_time",'
[[ $(head -n 1 csv/trial_results.csv) = "$uxf"* ]] || fail "UXF's columns do not come first"
is csv/trial_results.csv 'SELECT DISTINCT ppid FROM t' "007 '=1+1 <b>"
is csv/trial_results.csv 'SELECT DISTINCT simulated, seconds, stressors_unreached, recording,
    round(end_time - start_time), left_arm_range FROM t' 'TRUE|4|1|whole|5.0|'
is csv/stressors.csv "SELECT DISTINCT stressor, condition, neutral, play_time FROM t ORDER BY 2" \
    "'=bang|calm|TRUE|2 '=bang|stress|FALSE|2"
is csv/events.csv "SELECT event, state, time, duration FROM t WHERE trial_id = '2' AND state != ''" \
    'pause|planned|2|1 stressor|presented|2|1 stressor|never reached||'
is csv/motion/trial-0002.csv "SELECT time FROM t WHERE play_time IN ('1', '3')" '1 4'
is csv/questionnaire_ssq.csv 'SELECT count(*) FROM t WHERE abs(ssq_nausea - 9.54 *
    (ssq_1 + ssq_6 + ssq_7 + ssq_8 + ssq_9 + ssq_15 + ssq_16)) < 1e-9 AND ssq_1 != ""' 3
grep -qE ',-[123]$' csv/questionnaire_mymood_1.csv || fail "a negative answer is no number"
is csv/dictionary.csv "SELECT description FROM t WHERE column = 'round_value'" \
    '<b>Über</b> "all", how? From -3 to -1.'

# The events, the stressors' windows and the trials all count the same shots.
shots=$(sqlite3 :memory: '.import --csv csv/trial_results.csv t' 'SELECT sum(shots) FROM t')
((shots > 0)) || fail "nobody fired"
is csv/events.csv "SELECT count(*) FROM t WHERE event = 'shot'" "$shots"
is csv/stressors.csv 'SELECT sum(shots) FROM t' "$shots"

# The dictionary has each file's columns, in order, and describes them all.
check_dictionary() {
    local file name
    for file in "$1"/*.csv "$1"/motion/*.csv; do
        name=${file#"$1"/}
        is "$1/dictionary.csv" "SELECT column FROM t WHERE '$name' GLOB file" \
            "$(head -n 1 "$file" | tr -d '"' | tr , ' ')"
        is "$file" 'SELECT 1 WHERE 0' ''
    done
    is "$1/dictionary.csv" "SELECT column FROM t WHERE description = ''
        OR description LIKE '%(null)%' OR description LIKE '%another release%'" ''
}
check_dictionary csv

check_bids() {
    local file columns
    for file in "$1"/sub-*/*/motion/*_motion.tsv; do
        columns=$(($(wc -l <"${file%motion.tsv}channels.tsv") - 1))
        holds "${file%tsv}json" ".MotionChannelCount == $columns and .SamplingFrequency > 0"
        awk -F '\t' "NF != $columns || \$1 !~ /^[0-9]/ { exit 1 }" "$file" || fail "$file is ragged"
    done
    for file in "$1"/participants.tsv "$1"/derivatives/*/*.tsv "$1"/sub-*/*/*/*_events.tsv; do
        awk -F '\t' 'NR == 1 { n = NF } NF != n || /\t\t|\t$/ { exit 1 }' "$file" ||
            fail "$file is ragged"
        holds "${file%tsv}json" "keys_unsorted == $(head -n 1 "$file" | jq -R 'split("\t")')"
    done
}
expect 0 '' export_study --format bids --out bids
check_bids bids
holds bids/dataset_description.json '.Name == "SIMULATED: Odd names"'
[ "$(cut -f 1,2 bids/participants.tsv | xargs -d '\n')" = \
    $'participant_id\tppid sub-007\t007 sub-b\t<b> sub-11\t\'=1+1' ] || fail "$(cat bids/participants.tsv)"

mkdir locales
localedef -i de_DE -f ISO-8859-1 locales/de_DE
for format in csv bids; do
    expect 0 '' env LOCPATH="$PWD/locales" LC_ALL=de_DE TZ=Asia/Tokyo "$program" export \
        --study odd.yaml --simulated --data data --format $format --out german-$format
    diff -r $format german-$format
done

# A body's joints come out as they went in: 0.9 m to one side in 0.3 s.
expect 0 '' limber export body.limb body.limb --out body
check_dictionary body
is body/motion/trial-0001.csv "SELECT count(*), round(max(0 + pos_x) - min(0 + pos_x), 3),
    round(max(0 + time) - min(0 + time), 3), max(quat_w) FROM t WHERE point = 'head'" '10|0.9|0.3|'
expect 0 '' limber export body.limb --format bids --out body-bids
check_bids body-bids

mkdir ada
expect 0 '' limber export --player 'ada byron' --data data --out ada/
grep -q 'is Ada Byron' out || fail "the ID was not explained: $(cat out)"
is ada/trial_results.csv 'SELECT game, simulated FROM t' 'hook|FALSE sword|FALSE'
check_dictionary ada
if grep -rqi "byron\|$scratch" ada csv bids; then fail "a name or a path was exported"; fi

# What cannot be done leaves nothing, and what is there stays.
simulated=(data/simulations/odd/recordings/*.limb)
expect 1 'a new folder' export_study --out ada
expect 1 'export them apart' limber export body.limb "${simulated[0]}" --out refused
expect 1 'odd.yaml' limber export body.limb odd.yaml --out refused
expect 1 '--simulated' limber export --study odd.yaml --data data --out refused
expect 2 'bids' export_study --format bid --out refused
for format in csv bids; do
    (ulimit -f 4 && expect 1 'too large' limber export body.limb --format $format --out refused)
done
[ -z "$(find . -name '*refused*')" ] || fail "something was left: $(ls)"
check_dictionary ada

rm "${simulated[0]}"
expect 0 'No such file' export_study --out partial
is partial/trial_results.csv "SELECT count(*), sum(shots) FROM t WHERE recording = 'missing' OR file != ''" \
    "6|$shots"
