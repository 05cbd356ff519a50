kind: race-track
title: Village Green
summary: Down the High Street, over the river and home by the church.
order: 1
next: mill
music: green
use: [race/village.yaml]
nodes:
  - {id: cut-join, at: [-70, 0, 0], width: 20}
  - {at: [-55, 0, 0], width: 15, boost: 0.8}
  - {at: [-40, 0, 0], width: 15, boost: 0.8}
  - {at: [-25, 0, 0], width: 15, boost: 0.8}
  - {at: [-10, 0, 0], width: 15, boost: 0.8}
  - {at: [5, 0, 0], width: 15, boost: 0.8}
  - {at: [20, 0, 0], width: 20, next: [bridge, ford]}
  - {id: bridge, at: [33.5, 0, 0], width: 20}
  - {at: [47, 0, 0], width: 20, spread: 1, radius: 6}
  - {at: [60.4, 0, 0], width: 20, spread: 1, radius: 6}
  - {at: [73.9, 0, 0.4], width: 20, spread: 1, radius: 6}
  - {at: [87.1, 0, -2.1], width: 20, next: [ford-join]}
  - {id: ford, at: [31.4, 0, 6.6], width: 16}
  - {at: [43.2, 0, 12.5], width: 16}
  - {at: [55.5, 0, 17.4], width: 16}
  - {at: [68.5, 0, 16.9], width: 16}
  - {at: [80.6, 0, 11.8], width: 16}
  - {at: [90.9, 0, 3.6], width: 16}
  - {id: ford-join, at: [100, 0, -6], width: 20}
  - {at: [110.9, 0, -15.8], width: 20}
  - {at: [118.5, 0, -28.2], width: 20}
  - {at: [119.9, 0, -42.8], width: 20}
  - {at: [116.7, 0, -57], width: 20}
  - {at: [109.1, 0, -69.6], width: 20}
  - {at: [97.6, 0, -78.4], width: 20}
  - {at: [84, 0, -84], width: 20}
  - {at: [69.3, 0, -84], width: 20, spread: 1, radius: 6}
  - {at: [54.7, 0, -84], width: 20, spread: 1, radius: 6}
  - {at: [40, 0, -83.9], width: 20, spread: 1, radius: 6, boost: 0.8}
  - {at: [25.3, 0, -84.4], width: 20, boost: 0.8}
  - {at: [10.7, 0, -85], width: 20, boost: 0.8}
  - {at: [-4, 0, -85.1], width: 20, boost: 0.8}
  - {at: [-18.7, 0, -85], width: 20}
  - {at: [-33.3, 0, -85], width: 20}
  - {at: [-48, 0, -85], width: 20, next: [outer, cut]}
  - {id: outer, at: [-62.5, 0, -83.6], width: 20}
  - {at: [-76.6, 0, -80.6], width: 20}
  - {at: [-89.2, 0, -73.4], width: 20}
  - {at: [-99.7, 0, -63.4], width: 20}
  - {at: [-105.8, 0, -50.3], width: 20}
  - {at: [-107.5, 0, -35.9], width: 20}
  - {at: [-104.6, 0, -21.8], width: 20}
  - {at: [-96.8, 0, -9.6], width: 20}
  - {at: [-84.3, 0, -2.8], width: 20, next: [cut-join]}
  - {id: cut, at: [-59.6, 0, -78.5], width: 16, spread: 1, radius: 6}
  - {at: [-69.8, 0, -70], width: 16, spread: 1, radius: 6}
  - {at: [-77.1, 0, -58.9], width: 16, spread: 1, radius: 6}
  - {at: [-82.4, 0, -46.7], width: 16, spread: 1, radius: 6}
  - {at: [-84.8, 0, -33.6], width: 16, spread: 1, radius: 6}
  - {at: [-84.9, 0, -20.3], width: 16, spread: 1, radius: 6, speed: 0.85}
  - {at: [-80.6, 0, -7.8], width: 16, spread: 1, radius: 6, speed: 0.85}
checkpoints:
  - {id: line, at: [-26, 0, 0], next: lane}
  - {id: lane, at: [118.9, 0, -50.6], next: church}
  - {id: church, at: [-32, 0, -85], next: line}
spawns: [[-29.5, 0, -2.2], [-31.9, 0, 2.2], [-34.3, 0, -2.2], [-36.7, 0, 2.2], [-39.1, 0, -2.2], [-41.5, 0, 2.2],
         [-43.9, 0, -2.2], [-46.3, 0, 2.2]]
fly_through: [[-30, 26, -130], [10, 22, -110], [110, 22, -90], [105, 14, -25],
              [102, 9, 10], [60, 8, 3], [25, 7, 0], [10, 6.5, -1], [0, 6, 0], [-12, 5, 0]]
tokens:
  - {at: [8, 1, -3]}
  - {at: [8, 1, 0]}
  - {at: [8, 1, 3]}
  - {at: [42.9, 1, 12.3]}
  - {at: [58.8, 1, 17.9]}
  - {at: [75.3, 1, 14.5]}
  - {at: [116.7, 1, -35]}
  - {at: [119.7, 1, -34.7]}
  - {at: [122.7, 1, -34.3]}
  - {at: [112.9, 1, -70.6], kind: dizzy}
  - {at: [42, 1, -81.9]}
  - {at: [42, 1, -85.9]}
  - {at: [-7.3, 3.6, -87.5], worth: 5, respawn: 8} # Only a boosted leap from the ramp reaches it.
  - {at: [-89.4, 1, -71.3]}
  - {at: [-91.2, 1, -73.7]}
  - {at: [-104.8, 1, -47.7]}
  - {at: [-107.8, 1, -48.3]}
  - {at: [-105.3, 1, -23.4]}
  - {at: [-83.2, 1, -52.7], kind: dizzy}
