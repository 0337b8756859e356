def digit_table():
    points = (25, 13), (59, 79), (199, 10)
    return "x y sum\n" + "\n".join(f"{x} {y} {sum(map(int, f'{x}{y}'))}" for x, y in points)


INDEPENDENT = {"digits_by_hand": digit_table}
