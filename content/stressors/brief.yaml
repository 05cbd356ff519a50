kind: stressors
title: Two in a minute
summary: Fire and an explosion, once each, at random in the first 50 seconds.
from: 12
until: 50
gap: 20
stressors:
  - {name: fire, picture: fire, noise: roar, seconds: 2, random: 1}
  - {name: explosion, video: explosion, vibration: 1, random: 1}
