print("never runs")


class Note:
    pass
