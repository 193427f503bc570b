from enum import Enum, auto


class State(Enum):
    IDLE = auto()
    RUN = auto()
    JUMP = auto()


TRANSITIONS = {
    (State.IDLE, "move"): State.RUN,
    (State.RUN, "stop"): State.IDLE,
    (State.RUN, "jump"): State.JUMP,
    (State.JUMP, "land"): State.IDLE,
}


class Scene:
    def __init__(self, game):
        self.game = game

    def enter(self):
        pass

    def update(self, event):
        pass


class Title(Scene):
    def update(self, event):
        if event == "start":
            self.game.switch(Play)


class Play(Scene):
    def enter(self):
        self.state = State.IDLE
        self.frames = dict.fromkeys(State, 0)
        self.handlers = {State.IDLE: self.idle, State.RUN: self.run, State.JUMP: self.jump}
        self.x = 0

    def idle(self):
        pass

    def run(self):
        self.x += 2

    def jump(self):
        self.x += 1
        return True

    def update(self, event):
        self.state = TRANSITIONS.get((self.state, event), self.state)
        self.frames[self.state] += 1
        self.handlers[self.state]()
        print(self.state, self.state.name, self.x)
        if event == "quit":
            print({s.name: n for s, n in self.frames.items()})
            self.game.switch(Title)


class Game:
    def __init__(self):
        self.scene = None
        self.switch(Title)

    def switch(self, scene_class):
        self.scene = scene_class(self)
        self.scene.enter()
        print("now in", scene_class.__name__)


g = Game()
for ev in ("x", "start", "move", "", "jump", "land", "quit"):
    g.scene.update(ev)
