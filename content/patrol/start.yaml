kind: patrol-level
title: My patrol
use: [patrol/desert.yaml]
seconds: 600
starts:
  - {at: [8, 0, 45]}
ally_areas:
  - {at: [8, 0, 30]}
enemy_areas:
  - {at: [10, 0, -60]}
  - {at: [55, 0, -15]}
routes:
  - points: [[10, 0, -60], [10, 0, -15], [55, 0, -15]]
cover:
  - [43.5, 0, -10]
