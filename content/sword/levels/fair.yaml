kind: sword-level
title: The Sunrise Fair
summary: Slice melons for the cook.
order: 1
music: fair
