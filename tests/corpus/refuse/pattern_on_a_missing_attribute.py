class Unit:
    pass


class Knight(Unit):
    def __init__(self):
        self.armour = 3


for unit in [Unit(), Knight()]:
    match unit:
        case Knight(armour=0):
            print("bare")
        case Unit(armour=armour):  # refused
            print(armour)
