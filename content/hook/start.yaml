kind: hook-level
title: My forest
checkpoints:
  - {id: start, at: [0, 40, 0]}
  - {id: finish, at: [0, 34, -50]}
decks:
  - {at: [0, 40, 0]}
  - {at: [0, 34, -50], width: 16, length: 20}
crystals:
  - {at: [0, 60, -25]}
