kind: ride-level
title: Mushroom Wood
summary: Over both bridges, and under the giant mushrooms.
order: 2
music: gallop
radius: 4
help: 0.35
start: [22, 0, 2]
rings:
  - {at: [52, 1.5, 8]}
  - {at: [78, 1.5, 18]}
  - {at: [112, 1.5, 26]}
  - {at: [142, 1.5, 36]}
  - {at: [170, 1.5, 52]}
  - {at: [191, 1.5, 74]}
  - {at: [187, 1.5, 104]}
  - {at: [160, 1.5, 124]}
  - {at: [128, 1.5, 133]}
  - {at: [92, 1.5, 135]}
  - {at: [52, 1.5, 134]}
  - {at: [27, 1.5, 118]}
  - {at: [13, 1.5, 90]}
  - {at: [6, 1.5, 58]}
