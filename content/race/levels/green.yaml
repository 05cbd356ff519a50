kind: race-track
title: The Green
use: [kingdom/kingdom.yaml]
nodes:
  - {at: [160, 0, 45]}
  - {at: [192, 0, 76]}
  - {at: [178, 0, 115], boost: 1}
  - {at: [130, 0, 133], boost: 1}
  - {at: [98, 0, 135], spread: 1}
  - {at: [72, 0, 135], spread: 1}
  - {at: [46, 0, 133], spread: 1}
  - {at: [20, 0, 108]}
  - {at: [8, 0, 70]}
  - {at: [2, 0, 30]}
  - {at: [8, 0, 6], speed: 0.7}
  - {at: [45, 0, 6]}
  - {at: [72, 0, 16], spread: 1}
  - {at: [96, 0, 22], spread: 1}
  - {at: [120, 0, 28], spread: 1}
checkpoints:
  - {id: line, at: [154, 0, 124], next: south}
  - {id: south, at: [14, 0, 89], next: east}
  - {id: east, at: [140, 0, 36], next: line}
spawns: [[158, 0, 121], [159, 0, 124], [162, 0, 119.5], [163, 0, 122.5], [166, 0, 118], [167, 0, 121], [170, 0, 116.5], [171, 0, 119.5]]
tokens: [{at: [14, 1, 89]}, {at: [25, 1, 6]}, {at: [140, 1, 36]}]
