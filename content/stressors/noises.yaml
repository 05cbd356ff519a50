kind: stressors
title: Sudden noises
summary: Four loud noises at random in the first two minutes. Play goes on through them.
from: 15
until: 120
gap: 20
stressors:
  - {name: burst, noise: burst, pause: false, random: 2}
  - {name: bang, noise: bang, vibration: 1, pause: false, random: 1}
  - {name: alarm, noise: alarm, pause: false, random: 1}
