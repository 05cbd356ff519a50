# Sourced by the tests of exports, after common.sh. It rehearses odd.yaml into ./data, and records
# two people's plays there.
# shellcheck disable=SC2154 # That sets `project`.
source "$project/tests/program/studies.sh"

cat >bangs.yaml <<'END'
kind: stressors
stressors: [{name: "=bang", vibration: 1, seconds: 1, at: [2, 90]}]
END
protocol odd <<'END'
title: Odd names
stressors: bangs.yaml
seconds: 4
conditions: [{id: calm, neutral: true}, {id: stress}]
outcomes: [reaction_time]
questionnaires:
  - {id: my-mood, items: [{id: round, question: "<b>Über</b> \"all\", how?", min: -3, max: -1}]}
main: [{trials: 1}, {questionnaire: my-mood}]
after: [{questionnaire: ssq}]
END
for id in 007 '=1+1' '<b>'; do
    expect 0 '' limber study run odd.yaml --participant "$id" --autopilot --headless --data data
done

# Ten frames of a Kinect, whose 25 joints all go to the left.
awk 'BEGIN { for (i = 0; i < 10; i++) { printf "%d", i * 333333
    for (j = 0; j < 25; j++) printf ",%.2f,%.2f,2,2", j / 50 - i / 10, j / 20; print "" } }' >body.csv
expect 0 '' limber play flight --body body.csv --headless --seconds 5 --record body.limb --data data
for game in hook sword; do
    expect 0 '' limber play $game --player 'Ada Byron' --headless --seconds 1 --data data
done
