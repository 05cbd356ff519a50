# `limber study simulate` and `limber report`, and studies' reports in the real Chromium.
source "$(dirname "$0")/common.sh"
source "$project/tests/program/studies.sh"

protocol mixed <<'END'
title: <script>alert(1)</script> & co
seconds: 4
groups: [{id: young, title: '=1+1'}, {id: old, title: '<b>Over fifty'}]
conditions: [{id: calm}, {id: hurried}, {id: tired, title: Tired after a very long day at work}]
outcomes: [reaction_time, deaths]
questionnaires: [{id: own, title: Own, items: [{id: fun, question: Was it fun?, min: 1, max: 7}]}]
before: [{practice: 1, seconds: 1}]
main: [{trials: 1}, {questionnaire: tlx}]
after: [{questionnaire: own}]
END

simulate() { limber study simulate "$@" >out; }
report() { limber report --study "$1.yaml" --simulated --out "${2:-$1}.html" --json; }

# Wrong calls
expect 2 'choose one of' limber report --out a.html
expect 2 'choose one of' limber report --study mixed.yaml --class --out a.html
expect 2 'goes with --study' limber report --class --simulated --out a.html
expect 2 'say where the report goes' limber report --study mixed.yaml --out mixed.yaml
expect 1 'has not been simulated' report mixed
expect 2 'say how many' simulate mixed.yaml --participants 2.5
expect 2 'write an effect as in' simulate mixed.yaml --participants 2 --effect 0.1
expect 2 '"tired"' simulate mixed.yaml --participants 2 --effect tierd:delay=1
expect 2 '--slowing needs stressors' simulate mixed.yaml --participants 2 --slowing 0.1

# Planted effects are found where they were planted.
effects=(--effect tired:delay=0.3 --effect old:answers=0.4 --spread 0.05)
simulate mixed.yaml --participants 7 "${effects[@]}"
grep -qF 'limber report --study mixed.yaml --simulated' out
report mixed >first.json
holds first.json '.simulated and (.versions | length) == 1'
holds first.json '.versions[0] | .participants == 7 and .trials.counted == 21 and .trials.practice == 7'
holds first.json '.versions[0].outcomes[0] | [.cells[].n] == [4, 4, 4, 3, 3, 3] and
    [.tests[] | [.method, .p_holm < 0.05]] ==
        [["mixed_between", false], ["mixed_within", true], ["mixed_interaction", false]] and
    [.pairs[].cells] == [[0, 1], [0, 2], [1, 2], [3, 4], [3, 5], [4, 5], [0, 3], [1, 4], [2, 5]] and
    (.pairs[] | select(.cells == [0, 2]) | .low < 0.3 and .high > 0.3 and .low > 0.2) and
    (.cells[0].values | [.[]] | unique | length) == 4'
holds first.json '.versions[0].outcomes[1].tests | all(.untested == "no_variance" and .p == null)'
holds first.json '.versions[0].questionnaires[] | select(.measure == "fun") | .tests[0] |
    .method == "welch_t" and .low > 0'
! grep -qE '<script|<b>Over' mixed.html || fail "a title became markup"
grep -q 'The “fun” rating was .* higher in' mixed.html
grep -q '<h1>Simulated: &#60;script' mixed.html

# It is never taken for people's data.
expect 1 'add --simulated' limber report --study mixed.yaml --out people.html
[ ! -e people.html ] && [ ! -e .local/share/limber/studies ]

[ -n "${LIMBER_TEST_LONG:-}" ] || exit 0

# A simulation replaces the last, and only its seed varies it.
simulate mixed.yaml --participants 7 "${effects[@]}"
report mixed | cmp - first.json
simulate mixed.yaml --participants 1 --seed 2 "${effects[@]}"
report mixed alone >alone.json
jq -s 'map(.versions[0] | [.participants, .outcomes[0].cells[0].values["sim-001"]])' first.json alone.json >both
holds both '.[1][0] == 1 and .[0][1] != .[1][1]'
grep -q 'cannot be tested yet' alone.html

# A changed protocol is another version.
sed -i 's/^seconds: 4/seconds: 2/' mixed.yaml
limber study run mixed.yaml --participant 007 --autopilot --headless >out 2>err
report mixed changed >changed.json
holds changed.json '[.versions[].outcomes[0].cells[0].values | keys] == [["007"], ["sim-001"]]'

# Over visits, each is set against the first.
protocol weekly <<'END'
title: Weekly
seconds: 3
visits: 12
outcomes: [reaction_time]
settings: [autopilot.delay=0.6]
main: [{trials: 1}]
END
simulate weekly.yaml --participants 3 --effect visit:delay=-0.03
report weekly >weekly.json
holds weekly.json '.versions[0].outcomes[0] | .tests[0].method == "repeated_anova" and
    [.pairs[].cells] == [range(1; 12) | [0, .]] and (.pairs[-1].difference + 0.33 | fabs) < 0.08'

# A stressor that comes too late is reported, as is sickness by the minute.
sed 's/at: \[10\]/at: [10, 55, 100]/' bang.yaml >late.yaml
sed 's/bang.yaml/late.yaml/; s/^seconds: .*/seconds: 60\nfms_each_minute: true/' onset.yaml >long.yaml
simulate long.yaml --participants 2
report long >long.json
holds long.json '.versions[0] | .stressors == {presented: 8, unreached: 4, cut: 4, crowded: 0} and
    [.fms_by_minute[].cells[].n] == [2, 2]'
grep -q 'never reached' long.html

# The same bytes where a comma is the decimal mark.
localedef -i de_DE -f UTF-8 "$scratch/de_DE.UTF-8"
export LOCPATH=$scratch
[ "$(LC_ALL=de_DE.UTF-8 locale decimal_point)" = , ]
LC_ALL=de_DE.UTF-8 report long german >/dev/null
cmp long.html german.html
unset LOCPATH

node "$project/tests/browser/reports.mjs" ./{mixed,changed,weekly,long}.html
