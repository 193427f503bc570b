"""Every type under one name, which the rules import as `t`."""
# ruff: noqa: F403

from .base import *
from .classes import Classes as Classes
from .classes import EnumMember as EnumMember
from .classes import NamedTuple as NamedTuple
from .classes import Object as Object
from .containers import *
from .functions import Callback as Callback
from .functions import is_plain_function as is_plain_function
from .tuples import *
