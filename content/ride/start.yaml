kind: ride-level
title: My ride
music: gallop
start: [-34, 0, 3]
rings:
  - {at: [-66, 1.5, 5]}
  - {at: [-94, 1.5, 8]}
