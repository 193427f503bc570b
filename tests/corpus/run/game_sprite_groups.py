WIDTH, HEIGHT = SIZE = (128, 128)
WHITE = (255, 255, 255)


class Rect:
    def __init__(self, x, y, w, h):
        self.x, self.y, self.w, self.h = x, y, w, h

    @property
    def right(self):
        return self.x + self.w

    @right.setter
    def right(self, v):
        self.x = v - self.w

    @property
    def topleft(self):
        return self.x, self.y

    @topleft.setter
    def topleft(self, p):
        self.x, self.y = p

    def colliderect(self, o):
        return self.x < o.right and o.x < self.right and self.y < o.y + o.h and o.y < self.y + self.h


class Sprite(object):
    def __init__(self, *groups):
        self.groups = []
        for g in groups:
            g.add(self)

    def kill(self):
        for g in self.groups:
            g.sprites.remove(self)
        self.groups = []

    def update(self, dt):
        pass


class Group:
    def __init__(self):
        self.sprites = []

    def add(self, *sprites):
        for s in sprites:
            self.sprites.append(s)
            s.groups.append(self)

    def __iter__(self):
        return iter(self.sprites[:])

    def __len__(self):
        return len(self.sprites)

    def update(self, *args):
        for s in self:
            s.update(*args)


class Coin(Sprite):
    def __init__(self, pos, *groups):
        super().__init__(*groups)
        self.rect = Rect(*pos, 8, 8)
        self.value = 5


class Hero(Sprite):
    def __init__(self):
        super().__init__(all_sprites)
        self.rect = Rect(0, 0, 8, 8)
        self.rect.topleft = (4, 0)
        self.score = 0

    def update(self, dt):
        self.rect.right += 20 * dt
        for hit in spritecollide(self, coins, True):
            self.score += hit.value


def spritecollide(sprite, group, dokill):
    hits = [s for s in group if sprite.rect.colliderect(s.rect)]
    if dokill:
        for s in hits:
            s.kill()
    return hits


all_sprites, coins = Group(), Group()
hero = Hero()
for x in range(20, WIDTH // 2, 16):
    Coin((x, 0), all_sprites, coins)


def main():
    running = True
    while running:
        all_sprites.update(0.5)
        print("x=%d score=%03d left=%s" % (hero.rect.x, hero.score, len(coins)))
        if not coins:
            running = False


main()
