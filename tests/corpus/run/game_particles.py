particles = []
bullets = []
enemies = [[40, 10, 3], [60, 10, 1]]
gravity = 0.25
game_over = False
message = None
t = 0


def explode(x, y, n=4):
    for i in range(n):
        particles.append({"x": x, "y": y, "dx": (i - 1.5) / 2, "dy": -1, "life": 3 + i})


def shoot(x):
    bullets.append([x, 30])


def update():
    global t, message, game_over
    t = t + 1
    if t % 4 == 1:
        shoot(40 if t < 10 else 60)
    for b in bullets:
        b[1] -= 5
        for e in enemies:
            if abs(b[0] - e[0]) < 4 and abs(b[1] - e[1]) < 4:
                e[2] -= 1
                bullets.remove(b)
                if e[2] <= 0:
                    enemies.remove(e)
                    explode(e[0], e[1])
                break
    for i in range(len(particles) - 1, -1, -1):
        p = particles[i]
        p["x"] += p["dx"]
        p["dy"] += gravity
        p["y"] += p["dy"]
        p["life"] -= 1
        if p["life"] == 0:
            del particles[i]
    if len(enemies) == 0 and game_over == False:
        game_over = True
        message = "you win in " + str(t)


while t < 22:
    update()
    print(t, len(bullets), [int(p["x"]) for p in particles], enemies)
if message != None:
    print(message)
