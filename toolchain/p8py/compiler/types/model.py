"""Every type under one name, which the rules import as `t`."""
# ruff: noqa: F403

from .base import *
from .classes import Object as Object
from .containers import *
from .functions import *
from .objects import *
from .tuples import *
