import world.level as level

from .game import Game

game = Game()
