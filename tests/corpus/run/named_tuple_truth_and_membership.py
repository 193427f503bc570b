from typing import NamedTuple


class Span(NamedTuple):
    start: int
    size: int

    def __bool__(self):
        return self.size > 0

    def __contains__(self, point):
        return self.start <= point < self.start + self.size


for span in Span(1, 0), Span(1, 5), None, [3], (), (3, 1):
    print(bool(span), span is not None and 3 in span, span or "none")
print([3 in span for span in (Span(1, 5), Span(3, 0)) if not span or span.start], any([Span(1, 0)]))
