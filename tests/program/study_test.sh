# Runs, changes, merges and erases a study. With no window it is rehearsed, so its data is simulated:
# tests/app/sitting_test.c has people take one.
source "$(dirname "$0")/common.sh"

limber new study start.yaml >/dev/null
limber check start.yaml >/dev/null

mkdir lab
cp "$project/content/sword/levels/gentle.yaml" lab/own.yaml
printf 'Year 3\nName;ID\nAnn Lee;007\nBo Chan;../../x\nCy Dunn;zebra9\nDi Eve;P4\n' >lab/roster.csv
cat >lab/t.yaml <<'END'
kind: study
id: t
title: T
roster: roster.csv
game: sword
level: own.yaml
seconds: 1
visits: 2
conditions: [{id: a}, {id: b, options: [field_of_view=90]}]
main: [{trials: 1}, {questionnaire: smiley}]
END

echo '{kind: stressors, stressors: [{name: buzz, vibration: 1, seconds: 1, at: [10]}]}' >lab/buzz.yaml

# refuses EDIT TEXT: the protocol has that fault once it is edited so.
refuses() {
    sed "$1" lab/t.yaml >lab/bad.yaml
    expect 1 "$2" limber check lab/bad.yaml
}
refuses 's/own.yaml/gentel/' 'lab/bad.yaml:6:8: sword has no level "gentel"'
refuses 's/{id: a}/{id: a, settings: [autopilot.dealy=1]}/' 'lab/bad.yaml:9:33: autopilot.dealy=1:'
refuses 's/field_of_view=90/swing_camera=wild/' 'it is one of level, turns, turns and tilts'
refuses 's/{id: a}/{id: a, stressors: none.yaml}/' 'lab/bad.yaml:9:33: lab/none.yaml'
refuses 's/{id: a}/{id: a, stressors: buzz.yaml}/' "the participant's own \"consent\""
refuses 's/^visits: 2/stressors: buzz.yaml\nbefore: [{consent: A}, {practice: 1}, {epilepsy_notice: on}]/' \
    '"epilepsy_notice: true" ahead of'
refuses 's/roster.csv/gone.csv/' 'lab/bad.yaml:4:9: there is no file lab/gone.csv'

run() { limber study run lab/t.yaml --autopilot --headless --json --data "$1" --participant "${@:2}"; }
ask() { sqlite3 "$1/simulations/t/study.db" "$2"; }
order() { ask "$1" "SELECT group_concat(condition, '') FROM (SELECT condition FROM visits JOIN steps
                    ON visit = key WHERE participant = '$2' AND kind = 'trials' ORDER BY began, step)"; }

expect 2 --autopilot limber study run lab/t.yaml --participant 007 --headless
expect 1 'no display' limber study run lab/t.yaml --participant 007 --data real
expect 1 'no ID "7", though it has "007"' run a 7
expect 0 'saved trial 2 of 2' run a ZEBRA9
holds out '.participant == "zebra9" and .position == 3 and .session_num == 1 and .simulated'
version=$(jq -r .version out)
recording=$(echo a/simulations/t/recordings/*.limb | cut -d' ' -f1)
limber replay "$recording" --verify --json >/dev/null
[ ! -e a/library.db ] || fail "a study's plays reached the library"

# A row is deleted and another put first, and comments come and go: nothing shifts.
printf 'ID,Name\nP5,Ed\n007,Ann\n../../x,Bo\nP4,Di\nzebra9,Cy\n' | sed /007/d >lab/roster.csv
echo '# A comment' | tee -a lab/own.yaml >>lab/t.yaml
expect 0 '' run a P4
holds out ".position == 4 and .version == \"$version\""
expect 0 '' run a P5
holds out '.position == 5'
expect 0 '' run a zebra9
holds out '.position == 3 and .session_num == 2'
[ "$(order a zebra9) $(order a P4)" = 'abba ba' ] || fail "the orders are not the square's"
expect 1 'zebra9 has finished this study' run a zebra9
! grep -rqa 'Dunn' a || fail "a name was kept"

# A level that it draws on is changed.
sed -i 's/^title: .*/title: Another/' lab/own.yaml
expect 0 "kept apart from that of version $version" run a ../../x
holds out ".position == 2 and .version != \"$version\""
[ "$(ask a 'SELECT count(*) FROM versions')" = 2 ] || fail "the versions were not kept apart"
[ -z "$(find . -name x)" ] || fail "an ID became a path"

[ -n "${LIMBER_TEST_LONG:-}" ] || exit 0

limber check "$project"/content/studies/*.yaml >/dev/null

merge() { limber study merge --simulated --json --data "$@"; }
expect 1 "never joins people's" limber study merge a --data all
expect 1 "no study's data" merge all lab
expect 0 '' run b P5
expect 0 '' merge all a b a/simulations/t
holds out '.[0] | .visits == 6 and .trials == 12 and .answers == 12'
expect 0 '' merge all b a all
holds out '.[0] | .visits == 0 and .trials == 0 and .answers == 0'
[ "$(find all -name '*.limb' | wc -l)" = 12 ] || fail "not every recording was merged"
mkdir -p moved/studies
cp -r a/simulations/t moved/studies
expect 1 "never joins people's" limber study merge moved --data all
expect 1 "simulated data, where people's belongs" limber study run lab/t.yaml --participant P4 --data moved

erase() { limber study erase lab/t.yaml --json --data "$1" --participant "$2"; }
expect 1 'no participant "P9"' erase all P9
grep -rqa zebra9 all
expect 0 '' erase all Zebra9
holds out '.visits == 2 and .trials == 4 and .answers == 4'
! grep -rqai zebra9 all || fail "their ID is still in $(grep -rlai zebra9 all)"
[ "$(find all -name '*.limb' | wc -l)" = 8 ] || fail "their recordings are still there"
[ "$(ask all 'SELECT count(DISTINCT trial) FROM measures')" = 8 ] || fail "their measures are left"
expect 0 'have been erased: 2' merge all a
expect 0 'have been erased: 2' merge fresh a all
! grep -rqai zebra9 all fresh || fail "a merge brought them back"
expect 0 'zebra9 was erased on another machine' merge a all
expect 0 '' run all zebra9
holds out '.position == 3 and .session_num == 1'

# The same data as people's. An erasure names the reports and exports that had theirs.
sqlite3 moved/studies/t/study.db 'UPDATE study SET simulated = 0'
limber report --study lab/t.yaml --data moved --out sent.html >/dev/null
limber export --study lab/t.yaml --data moved --out tables >/dev/null
rm sent.html
expect 0 'sent.html (no longer there)' erase moved P4
holds out '.copies | map(split("/")[-1]) == ["sent.html", "tables"]'
expect 1 'nobody has taken the study camera' limber export --study camera --out none

# The first of someone's three visits was with a phone, which is not set against their camera.
printf 'kind: study\nid: w\ntitle: W\ngame: sword\nvisits: 3\nmain: [{trials: 1, seconds: 1}]' >w.yaml
echo $'\noutcomes: [cut, symmetry]' >>w.yaml
expect 0 'symmetry will have no value' limber study simulate w.yaml --participants 2 --data w
sqlite3 w/simulations/w/study.db "UPDATE trials SET device = iif(visit IN (SELECT key FROM visits
    WHERE position = 1 AND number = 1), 'phone', 'camera')"
expect 0 '' limber report --study w.yaml --simulated --data w --out w.html --json
holds out '.versions[0] | .flagged.other_device == 1 and [.outcomes[0].cells[].n] == [1, 2, 2]'
