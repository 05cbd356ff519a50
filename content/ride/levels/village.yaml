kind: ride-level
title: Village Round
summary: Out past the fields and the windmill, and home to the well.
order: 1
music: gallop
radius: 4.5
help: 0.6
start: [1, 0, -14]
rings:
  - {at: [2, 1.5, 22]}
  - {at: [6, 1.5, 58]}
  - {at: [-10, 1.5, 86]}
  - {at: [-45, 1.5, 98]}
  - {at: [-86, 1.5, 104]}
  - {at: [-119, 1.5, 86]}
  - {at: [-128, 1.5, 48]}
  - {at: [-108, 1.5, 19]}
  - {at: [-72, 1.5, 6]}
  - {at: [-36, 1.5, 3]}
  - {at: [2, 1.5, 1]}
  - {at: [40, 1.5, 5]}
