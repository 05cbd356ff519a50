kind: stressors
title: Fire and blast
summary: A wall of fire and an explosion, twice each, at random in the first two minutes.
from: 15
until: 120
gap: 20
stressors:
  - {name: fire, picture: fire, noise: roar, seconds: 2, random: 2}
  - {name: explosion, video: explosion, vibration: 1, random: 2}
