"""Packages, with absolute and relative imports and names passed on by __init__.py."""

import world.maps.cave
from loose import tools
from world import Hero, maps
from world.maps import cave as den
from world.palette import *

print(world.maps.cave.describe(Hero("ann")), maps.cave.DEPTH, den.DEPTH, RED, tools.double(4))
