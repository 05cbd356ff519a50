GAME(hook)
GAME(maze)
