kind: sword-level
title: The King's Feast
summary: Small, quick melons from every side.
order: 3
music: fair
rate: 1.9
power: 1.25
spread: 1.35
size: 0.85
