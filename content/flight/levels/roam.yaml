kind: flight-level
title: Free Flight
summary: No rings and no clock. Fly wherever you like.
order: 4
music: morning
chapter: roam
yaw: 10
start: [60, 100, 280]
