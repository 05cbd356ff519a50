kind: sword-level
title: Prize Melons
summary: Large, slow melons that come close to the middle.
order: 2
music: fair
rate: 0.7
power: 0.75
spread: 0.5
size: 1.4
