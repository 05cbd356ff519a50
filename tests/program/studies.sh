# A level and protocols that autopilots get through quickly.

cat >flat.yaml <<'END'
kind: land
terrain: {tiles: 1, height: 0}
bound: 20
tour: [[0, 5, 20], [0, 0, 0]]
END

cat >boards.yaml <<'END'
kind: patrol-level
title: Boards
use: [flat.yaml]
drill: true
starts: [{at: [0, 0, 10], radius: 0}]
people:
  - {team: enemy, role: board, at: [-2, 0, 0], yaw: 180, returns: 0.3, stays: 1.5}
  - {team: enemy, role: board, at: [0, 0, 0], yaw: 180, returns: 0.3, stays: 1.5}
  - {team: enemy, role: board, at: [2, 0, 0], yaw: 180, returns: 0.3, stays: 1.5}
END

cat >bang.yaml <<'END'
kind: stressors
stressors: [{name: bang, vibration: 1, seconds: 1, at: [10]}]
END

# protocol ID: writes ID.yaml, whose other keys are on standard input.
protocol() {
    { printf 'kind: study\nid: %s\ngame: patrol\nlevel: boards.yaml\n' "$1" && cat; } >"$1.yaml"
}

# The magazine never runs out, so that no reaction includes a reload.
protocol onset <<'END'
title: Slowing after stressors
stressors: bang.yaml
seconds: 20
settings: [autopilot.delay=0.35, autopilot.timing_noise=0.05, rifle.magazine=100]
conditions: [{id: calm, neutral: true}, {id: stress}]
outcomes: [reaction_time]
main: [{trials: 1}]
END
