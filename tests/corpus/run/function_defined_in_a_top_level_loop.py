actions = []
for level in range(3):

    def start(level=level):
        return level

    actions.append(start)
print([action() for action in actions])
