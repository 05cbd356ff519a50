kind: patrol-tuning

allies: 40
enemies: 40
bystanders: 0
