class Unit:
    @property
    def speed(self):
        return 1

    def get_speed(self):
        return 2

    @classmethod
    def new(cls):
        print("a new unit")
        return cls()


class Scout(Unit):
    @property
    def speed(self):
        return 3

    def get_speed(self):
        return 4

    @classmethod
    def new(cls):
        print("a new scout")
        return cls()


for kind in [Unit, Scout]:
    print(kind().speed, kind.new().get_speed())
