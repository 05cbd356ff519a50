GAME(hook)
