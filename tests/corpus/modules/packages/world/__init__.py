print("world runs")
from .actors import Hero
from . import palette
