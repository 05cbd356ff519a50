kind: race-track
title: Mill Farm
summary: Through the barn, into the ford and round under the windmill.
order: 2
next: downs
music: mill
use: [race/village.yaml]
nodes:
  - {at: [-70, 0, 0], width: 20}
  - {at: [-82.9, 0, 3.8], width: 20}
  - {at: [-93.8, 0, 11.1], width: 20}
  - {at: [-99.8, 0, 23], width: 20}
  - {at: [-102.1, 0, 36.2], width: 20}
  - {at: [-100.4, 0, 49.4], width: 20}
  - {at: [-95.2, 0, 61.7], width: 20}
  - {at: [-85.6, 0, 70.9], width: 20}
  - {at: [-73.8, 0, 77.3], width: 20}
  - {at: [-60.8, 0, 80], width: 20}
  - {at: [-47.4, 0, 80.1], width: 20}
  - {at: [-34, 0, 80], width: 20, next: [barn, yard]}
  - {id: barn, at: [-20, 0, 80], width: 16, spread: 1, radius: 6}
  - {at: [-6, 0, 80], width: 16, spread: 1, radius: 6}
  - {at: [8, 0, 80], width: 16, spread: 1, radius: 6, boost: 0.8}
  - {at: [22, 0, 80], width: 16, boost: 0.8, next: [yard-join]}
  - {id: yard, at: [-23.4, 0, 88.1], width: 20, spread: 1, radius: 6}
  - {at: [-11.9, 0, 94.9], width: 20, spread: 1, radius: 6}
  - {at: [0.9, 0, 98], width: 20, spread: 1, radius: 6}
  - {at: [13.7, 0, 94.5], width: 20, spread: 1, radius: 6}
  - {at: [25.3, 0, 87.9], width: 20, spread: 1, radius: 6}
  - {id: yard-join, at: [36, 0, 80], width: 20}
  - {at: [50.4, 0, 80], width: 20, spread: 1, radius: 6}
  - {at: [64.7, 0, 80.2], width: 20, spread: 1, radius: 6}
  - {at: [79, 0, 79.4], width: 20, spread: 1, radius: 6}
  - {at: [92.8, 0, 75.6], width: 20}
  - {at: [103.8, 0, 66.6], width: 20}
  - {at: [109.6, 0, 53.6], width: 20}
  - {at: [108.5, 0, 39.4], width: 20}
  - {at: [101.2, 0, 27.2], width: 20}
  - {at: [88.4, 0, 20.8], width: 20}
  - {at: [74.4, 0, 18], width: 20}
  - {at: [60, 0, 18], width: 20}
  - {at: [46, 0, 13.8], width: 20}
  - {at: [32.7, 0, 7.4], width: 20}
  - {at: [20, 0, 0], width: 20}
  - {at: [5, 0, 0], width: 15, boost: 0.8}
  - {at: [-10, 0, 0], width: 15, boost: 0.8}
  - {at: [-25, 0, 0], width: 15, boost: 0.8}
  - {at: [-40, 0, 0], width: 15, boost: 0.8}
  - {at: [-55, 0, 0], width: 15, boost: 0.8}
checkpoints:
  - {id: line, at: [-48, 0, 80.1], next: orchard}
  - {id: orchard, at: [109.1, 0, 55.8], next: pub}
  - {id: pub, at: [-25, 0, 0], next: line}
spawns: [[-51.5, 0, 77.8], [-53.9, 0, 82.2], [-56.3, 0, 77.8], [-58.7, 0, 82.2], [-61, 0, 77.8], [-63.7, 0, 82.1],
         [-65.6, 0, 77.4], [-68.7, 0, 81.3]]
fly_through: [[-150, 32, 10], [-110, 30, 130], [60, 24, 140], [62, 10, 92],
              [63, 5, 78], [30, 5.5, 80], [10, 5, 80], [-5, 4.8, 80], [-20, 4.8, 80], [-36, 5, 80]]
tokens:
  - {at: [-96.7, 1, 51.4]}
  - {at: [-99.5, 1, 52.3]}
  - {at: [-102.4, 1, 53.2]}
  - {at: [-16.1, 1, 92.7]}
  - {at: [-1.2, 1, 96.7]}
  - {at: [-1.2, 1, 99.3]}
  - {at: [14.3, 1, 94.2]}
  - {at: [-2, 1, 82.7], kind: dizzy}
  - {at: [-8, 1, 78.5]}
  - {at: [29.3, 3.6, 78], worth: 5, respawn: 8} # Only a boosted leap from the ramp reaches it.
  - {at: [100.3, 1, 66.3]}
  - {at: [102.7, 1, 68.1]}
  - {at: [105, 1, 70]}
  - {at: [104, 1, 37.6], kind: dizzy}
  - {at: [-2, 1, 3]}
  - {at: [-2, 1, 0]}
  - {at: [-2, 1, -3]}
  - {at: [-50, 1, -4], kind: dizzy}
