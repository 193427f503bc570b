def power(amount=1):
    return amount


for digits in "", "4":
    numbers = [int(digit) for digit in digits]
    print(power(*map(int, digits)), numbers[0] if len(numbers) >= 1 else 7, len(numbers) > 0 and numbers[0] or 9)
