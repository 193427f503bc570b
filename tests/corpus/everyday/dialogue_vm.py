SCRIPT = """
:start
say Guard Halt! Who goes there?
if gold >= 10 rich
say Hero Just a poor traveller.
goto end
:rich
choice Bribe him=bribe|Fight=fight
:bribe
add gold -10
set friend true
say Guard Move along. You have {gold} gold left.
goto start
:fight
add hp -3
say Guard Ouch!
:end
"""

import operator

OPS = {">=": operator.ge, "<": operator.lt, "==": operator.eq}


def literal(text):
    if text in ("true", "false"):
        return text == "true"
    try:
        return int(text)
    except ValueError:
        return text


class VM:
    def __init__(self, source, **state):
        self.code, self.labels = [], {}
        for line in filter(None, map(str.strip, source.split("\n"))):
            if line.startswith(":"):
                self.labels[line[1:]] = len(self.code)
            else:
                op, _, rest = line.partition(" ")
                self.code.append((op, rest))
        self.state = state
        self.pc = 0

    def op_say(self, rest):
        who, text = rest.split(" ", 1)
        print(f"[{who}]", text.format(**self.state))

    def op_goto(self, label):
        self.pc = self.labels[label]

    def op_if(self, rest):
        var, op, value, label = rest.split()
        if OPS[op](self.state.get(var, 0), literal(value)):
            self.op_goto(label)

    def op_set(self, rest):
        var, value = rest.split()
        self.state[var] = literal(value)

    def op_add(self, rest):
        var, value = rest.split()
        self.state[var] += literal(value)

    def op_choice(self, rest):
        return dict(option.split("=") for option in rest.split("|"))

    def run(self):
        while self.pc < len(self.code):
            op, rest = self.code[self.pc]
            self.pc += 1
            handler = getattr(self, "op_" + op, None)
            if handler is None:
                raise SyntaxError(f"unknown op {op!r}")
            if options := handler(rest):
                picked = yield list(options)
                self.op_goto(options[picked])


for answers in ([0, 0], [0, 1]):
    vm = VM(SCRIPT, gold=25, hp=10)
    talk = vm.run()
    try:
        options = next(talk)
        for n in answers:
            print(options, "->", options[n])
            options = talk.send(options[n])
    except StopIteration:
        print("done", vm.state)
