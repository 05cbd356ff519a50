# A study is killed at random moments. Whatever it said was saved is there, it resumes at the
# unfinished step, and its results come out as those of a study that was left alone.
source "$(dirname "$0")/common.sh"

kills=4
[ -z "${LIMBER_TEST_LONG:-}" ] || { kills=50 program=${LIMBER_OPTIMISED:-$program}; }
RANDOM=1

printf 'kind: stressors\nstressors: [{name: buzz, vibration: 1, seconds: 1, at: [10]}]' >buzz.yaml
cat >t.yaml <<'END'
kind: study
id: t
title: T
game: sword
seconds: 20
conditions: [{id: a, fms_each_minute: true}, {id: b, stressors: buzz.yaml}]
before: [{consent: Yes?}]
main: [{trials: 2}, {questionnaire: tlx}]
END
arguments=(study run t.yaml --autopilot --headless --participant)
ask() { sqlite3 "$1/simulations/t/study.db" "$2"; }
mkfifo lines

# Kills it up to 8 ms after one of its next few lines. False if it finished first.
interrupt() {
    "$program" "${arguments[@]}" "$1" --data killed >/dev/null 2>lines &
    local victim=$! left=$((RANDOM % 7 + 3)) wait=0.00$((RANDOM % 9)) line status=0
    while read -r line; do
        echo "$line" >>said
        if ((--left == 0)); then
            read -rt "$wait" <>idle || true
            kill -KILL "$victim" 2>/dev/null || true
        fi
    done <lines
    wait "$victim" 2>/dev/null || status=$?
    [ "$status" = 137 ] || [ "$status" = 0 ] || fail "it exited $status: $(tail -1 said)"
    [ "$status" = 137 ]
}
mkfifo idle

check_nothing_lost() {
    local trials answers
    trials=$(ask killed 'SELECT count(*) FROM trials WHERE whole')
    answers=$(ask killed "SELECT count(*) FROM answers WHERE item GLOB 'tlx_*'")
    ((trials >= $(grep -c 'saved trial' said) && answers >= $(grep -c 'saved answer' said))) ||
        fail "only $trials trials and $answers answers are left of: $(cat said)"
}

person=1
for ((done = 0; done < kills; )); do
    if interrupt "P$person"; then done=$((done + 1)); fi
    check_nothing_lost
    person=$(($(ask killed 'SELECT count(*) FROM visits WHERE state = 1') + 1))
done
limber "${arguments[@]}" "P$person" --data killed >/dev/null 2>>said
grep -q resuming said

for ((i = 1; i <= person; i++)); do limber "${arguments[@]}" "P$i" --data calm >/dev/null 2>&1; done
results() {
    ask "$1" "SELECT participant, step, seed, ticks, onset, stretch, measures.key, value FROM visits
              JOIN trials ON visit = visits.key JOIN measures ON trial = trials.key
              WHERE whole AND measures.key NOT GLOB 'fms*' ORDER BY 1, 2, 5, 6, 7;
              SELECT participant, step, item FROM visits JOIN answers ON visit = key
              WHERE trial = 0 ORDER BY 1, 2, 3;
              SELECT count(*) FROM trials WHERE ended IS NULL; PRAGMA integrity_check"
}
results calm >calm.txt
results killed | diff calm.txt - >&2 || fail "the results differ"
[ "$(grep -c '|tlx$' calm.txt)" = $((2 * person)) ] || fail "there is nothing to compare"
for key in $(ask killed "SELECT printf('%016x', key) FROM trials WHERE whole LIMIT $kills"); do
    limber replay "killed/simulations/t/recordings/$key.limb" --verify --json >/dev/null
done
echo "$kills kills, of which $(ask killed 'SELECT count(*) FROM trials WHERE NOT whole') cut a trial short"
