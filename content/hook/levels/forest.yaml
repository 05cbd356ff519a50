kind: hook-level
title: The Crimson Wood
order: 1
checkpoints:
  - {id: start, at: [0, 36, 4]}
  - {id: second, at: [0, 36, -52]}
  - {id: third, at: [0, 38, -160]}
  - {id: end, at: [40, 40, -230]}
decks:
  - {at: [0, 36, 0], width: 12, length: 16}
  - {at: [0, 36, -52], width: 14, length: 18}
  - {at: [0, 38, -160], width: 14, length: 18}
  - {at: [40, 40, -230], width: 16, length: 16}
crystals:
  - {at: [0, 52, -25]}
  - {at: [-3, 54, -80]}
  - {at: [3, 55, -125]}
  - {at: [8, 58, -190]}
boughs:
  - {from: [0, 56, -215], to: [36, 58, -205], radius: 1.4, grip: true}
trees:
  - {at: [-2, 0, -216], radius: 5, height: 110}
walls:
  - {at: [0, 22, -103], width: 26, height: 12}
