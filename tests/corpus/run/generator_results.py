def ask(question, answers):
    yield question
    if not answers:
        return
    if len(answers) > 1:
        return (yield from ask("sure?", answers[1:]))
    return answers[0]


def script():
    first = yield from ask("name?", ["a", "b"])
    print(first, (yield from ask("age?", ["9"])), (yield from ask("more?", [])))
    yield from ask("bye", ["ignored"])


running = [script(), script()]
while running:
    for each in running[:]:
        if (line := next(each, None)) is None:
            running.remove(each)
        print(line, each in running)
