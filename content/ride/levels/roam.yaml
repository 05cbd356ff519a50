kind: ride-level
title: Free Ride
summary: No rings and no clock. Ride wherever you like.
order: 4
music: gallop
chapter: roam
yaw: -95
start: [-4, 0, 1]
