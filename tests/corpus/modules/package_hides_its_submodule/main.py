import world.game as game
import world.level as level
from world.game import lives

print(game.lives, lives, level.number)
