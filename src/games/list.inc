GAME(hook)
GAME(sword)
GAME(maze)
