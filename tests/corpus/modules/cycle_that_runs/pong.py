import ping
from ping import LIMIT


def play(n):
    return "pong " + ping.play(n - 1) if n > LIMIT else "net"
