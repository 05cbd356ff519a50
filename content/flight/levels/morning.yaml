kind: flight-level
title: First Light
summary: Wide rings and gentle turns, from the portal down to the village.
order: 1
music: morning
radius: 11
help: 0.75
start: [60, 100, 280]
rings:
  - {at: [55, 90, 205]}
  - {at: [20, 72, 135]}
  - {at: [-45, 60, 85]}
  - {at: [-100, 50, 20]}
  - {at: [-115, 44, -60]}
  - {at: [-65, 38, -115]}
  - {at: [20, 34, -115]}
  - {at: [95, 32, -70]}
  - {at: [120, 28, 0]}
  - {at: [95, 24, 60]}
  - {at: [35, 20, 70]}
  - {at: [5, 16, 10]}
