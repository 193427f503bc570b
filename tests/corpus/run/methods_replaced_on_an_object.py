class Actor:
    is_down = lambda self: self.y > 1

    def __init__(self):
        self.y = 0

    def update(self, keys):
        if "J" in keys:
            self.update = self.fall
        return "walks"

    def fall(self, keys):
        self.y += 1
        if self.is_down():
            del self.update
        return "falls"

    def on_hit(self):
        return "ouch"


class Ghost(Actor):
    def update(self, keys):
        return "ghost " + super().update(keys)


actors = [Actor(), Ghost(), Actor()]
actors[2].update = lambda keys: len(keys)
actors[1].on_hit = None
for keys in ["", "J", "", "", "R"]:
    print([actor.update(keys) for actor in actors], Actor.update(actors[2], ""))
print([actor.on_hit and actor.on_hit() for actor in actors], hasattr(actors[0], "update"))
