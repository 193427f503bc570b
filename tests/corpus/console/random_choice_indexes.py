import random

print(random.choice({0: 5, 1: 5}))  # prints 5
