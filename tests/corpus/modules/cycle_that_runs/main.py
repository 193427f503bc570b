"""Two modules may import each other, as long as neither needs the other's names too soon."""

import ping

print(ping.play(3))
