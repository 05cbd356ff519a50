kind: flight-level
title: My flight
music: morning
radius: 10
start: [60, 80, 280]
rings:
  - {at: [55, 72, 205]}
  - {at: [30, 62, 135]}
