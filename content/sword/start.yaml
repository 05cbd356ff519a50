kind: sword-level
title: My fair
music: fair
