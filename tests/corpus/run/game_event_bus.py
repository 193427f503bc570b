class EventBus:
    def __init__(self):
        self.listeners = {}
        self.queue = []

    def on(self, name, fn):
        self.listeners.setdefault(name, []).append(fn)
        return lambda: self.listeners[name].remove(fn)

    def off(self, name, fn):
        if fn in self.listeners.get(name, ()):
            self.listeners[name].remove(fn)

    def emit(self, name, *args):
        self.queue.append((name, args))

    def flush(self):
        while len(self.queue):
            name, args = self.queue.pop(0)
            for fn in self.listeners.get(name, []):
                fn(*args)


class Score:
    def __init__(self, bus):
        self.total = 0
        self.bus = bus
        bus.on("coin", self.add)

    def add(self, n):
        self.total += n
        if self.total >= 10:
            self.bus.emit("level", self.total // 10)
            self.bus.off("coin", self.add)


bus = EventBus()
score = Score(bus)
stop = bus.on("coin", lambda n: print("ding", n))
bus.on("level", lambda n: print("level", n))
for n in 3, 4, 5, 6:
    bus.emit("coin", n)
    bus.flush()
    if n == 4:
        stop()
print(score.total, {k: len(v) for k, v in bus.listeners.items()})
