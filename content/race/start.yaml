kind: race-track
title: My track
music: green
use: [race/meadow.yaml]
nodes:
  - {at: [-50, 0, 40]}
  - {at: [0, 0, 40]}
  - {at: [50, 0, 40]}
  - {at: [80, 0, 20]}
  - {at: [80, 0, -20]}
  - {at: [50, 0, -40]}
  - {at: [0, 0, -40]}
  - {at: [-50, 0, -40]}
  - {at: [-80, 0, -20]}
  - {at: [-80, 0, 20]}
checkpoints:
  - {id: line, at: [0, 0, 40], next: east}
  - {id: east, at: [80, 0, 0], next: west}
  - {id: west, at: [-80, 0, 0], next: line}
spawns:
  - [-5, 0, 38]
  - [-7, 0, 42]
  - [-10, 0, 38]
  - [-12, 0, 42]
  - [-15, 0, 38]
  - [-17, 0, 42]
  - [-20, 0, 38]
  - [-22, 0, 42]
tokens:
  - {at: [30, 1, 40]}
  - {at: [20, 1, -40]}
