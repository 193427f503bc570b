class Hero:
    def arm(self):
        self.weapon = 3


armed = Hero()
armed.arm()
for hero in (armed, Hero()):
    match hero:
        case Hero(weapon=weapon):  # raises
            print("armed")
