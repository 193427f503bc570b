# Older ways to format, and the prefix and comma of a format spec.
LINE = "{:<6}{:>4}|"
for name, score in [("ann", 7), ("bo", -1234), ("", 32767)]:
    print(LINE.format(name, score), "{1}{0}{1!r} {{}} {n:+d}".format(score, name, n=score))
    print("%s: %5d|%-6d|%06d|%+i|%x|%5s|%-5s|%r|%.2s|100%%" % (name, score, score, score, score, score, name, name, name, name))
    print("%d" % (score / 4), "%.2f" % (score / 4), "%s" % name, "%s %s" % (None, score > 0), "%s" % [score])
    print(f"{score:,} {score:>8,d} {score:#x} {score:#b}", format(score, "05d"), format(name))


def noisy(n):
    print("evaluating", n)
    return n


print("{1} {0}".format(noisy(1), noisy(2), noisy(3)))
