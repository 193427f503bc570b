"""Queues for one thread, as in a search for a route. Where CPython's would wait for ever, these raise."""

import heapq
from typing import Any, Generic, TypeVar

_Item = TypeVar("_Item")


class Queue(Generic[_Item]):
    def __init__(self) -> None:
        self.queue: Any = []

    def qsize(self) -> int:
        return len(self.queue)

    def empty(self) -> bool:
        return not self.queue

    def put(self, item: Any) -> None:
        self.queue.append(item)

    def get(self) -> Any:
        return self.queue.pop(0)


class LifoQueue(Queue[_Item]):
    def get(self) -> Any:
        return self.queue.pop()


class PriorityQueue(Queue[_Item]):
    def put(self, item: Any) -> None:
        heapq.heappush(self.queue, item)

    def get(self) -> Any:
        return heapq.heappop(self.queue)
