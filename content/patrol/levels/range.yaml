kind: patrol-level
title: Shoot or hold
summary: Boards come up one at a time. Fire at the enemy's, and leave the rest.
order: 4
use: [patrol/canyon.yaml]
drill: true
bottomless: true
seconds: 120
starts: [{at: [0, 0, 20], radius: 0}]

# Each place has a board of each side, so that where one comes up says nothing of whose it is.
people:
  - {team: enemy, role: board, at: [-6, 0, 5], yaw: -158, returns: 4, stays: 1.5}
  - {team: ally, role: board, at: [-6, 0, 5], yaw: -158, returns: 8, stays: 1.5}
  - {team: enemy, role: board, at: [-3, 0, 7], yaw: -167, returns: 4, stays: 1.5}
  - {team: ally, role: board, at: [-3, 0, 7], yaw: -167, returns: 8, stays: 1.5}
  - {team: enemy, role: board, at: [0, 0, 4], yaw: 180, returns: 4, stays: 1.5}
  - {team: ally, role: board, at: [0, 0, 4], yaw: 180, returns: 8, stays: 1.5}
  - {team: enemy, role: board, at: [3, 0, 7], yaw: 167, returns: 4, stays: 1.5}
  - {team: ally, role: board, at: [3, 0, 7], yaw: 167, returns: 8, stays: 1.5}
  - {team: enemy, role: board, at: [6, 0, 5], yaw: 158, returns: 4, stays: 1.5}
  - {team: ally, role: board, at: [6, 0, 5], yaw: 158, returns: 8, stays: 1.5}

triggers:
  - {id: orders, actions: [{do: say, speaker: commander, text: Fire at theirs. Hold for ours.}]}
  - {after: orders, quiet: true, wait: 1, actions: [{do: clear}]}
