"""Each module runs once, where it is first imported, and equal names in two modules stay apart."""

print("main starts")
import first

print("between")
import second as other
from first import name, count
from second import name as second_name, bump

bump()
first.count += 10
print(name(), second_name(), first.SIZE, other.SIZE, count, first.count, other.first.count)


class Cursor:
    pass


cursor = Cursor()
cursor.last = 0
print([5, 6][first.last], [5, 6][cursor.last])
