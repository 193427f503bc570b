"""A deque grows and shrinks at both ends."""

from collections import deque

queue = deque([2, 3])
queue.appendleft(1)
queue.append(4)
queue.extend(n * 10 for n in (1, 2))
print(len(queue), queue[0], queue[-1], queue.popleft(), queue.pop(), 3 in queue)
empty: deque[str] = deque()
print(bool(empty), bool(queue), " ".join(str(n) for n in reversed(queue)))
