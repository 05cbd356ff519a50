kind: flight-level
title: River Run
summary: Skim the river, round the lake and cross the giant mushrooms.
order: 2
music: morning
radius: 7
help: 0.3
start: [60, 100, 280]
rings:
  - {at: [85, 68, 225]}
  - {at: [84, 36, 165]}
  - {at: [76, 16, 100]}
  - {at: [93, 14, 35]}
  - {at: [112, 12, -30]}
  - {at: [140, 12, -95]}
  - {at: [195, 22, -105]}
  - {at: [232, 26, -50]}
  - {at: [192, 26, 5]}
  - {at: [190, 34, 60]}
  - {at: [205, 30, 120]}
  - {at: [160, 24, 160]}
  - {at: [95, 16, 150]}
  - {at: [45, 18, 115]}
  - {at: [22, 18, 85]}
