kind: flight-level
title: Castle and Peaks
summary: Climb past the castle, through the pass, and dive for the windmill.
order: 3
music: morning
radius: 5.5
help: 0.2
start: [5, 0, 50]
rings:
  - {at: [2, 13, -4]}
  - {at: [0, 26, -55]}
  - {at: [30, 32, -110]}
  - {at: [42, 38, -165]}
  - {at: [10, 42, -218]}
  - {at: [-48, 42, -226]}
  - {at: [-98, 46, -185]}
  - {at: [-100, 34, -125]}
  - {at: [-150, 32, -85]}
  - {at: [-178, 30, -25]}
  - {at: [-188, 18, 30]}
  - {at: [-160, 14, 85]}
  - {at: [-100, 14, 105]}
  - {at: [-45, 12, 70]}
