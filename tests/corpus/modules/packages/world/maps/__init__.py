print("maps runs")
