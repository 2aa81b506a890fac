"""A solution checker and a grid shuffler, on 81-character lines. Shares no code with `solver`."""

DIGITS = "123456789"


def is_solution(puzzle, solution):
    """Whether `solution` keeps the givens and has each digit once in every row, column and box."""
    puzzle, solution = str(puzzle), str(solution)
    if len(puzzle) != 81 or len(solution) != 81:
        return False
    if any(given not in (".", "0", digit) for given, digit in zip(puzzle, solution, strict=True)):
        return False
    rows = [solution[start : start + 9] for start in range(0, 81, 9)]
    columns = [solution[start::9] for start in range(9)]
    boxes = [
        "".join(row[left : left + 3] for row in rows[top : top + 3])
        for top in (0, 3, 6)
        for left in (0, 3, 6)
    ]
    return all("".join(sorted(house)) == DIGITS for house in rows + columns + boxes)


def shuffle(line, rng):
    """The same puzzle in disguise: digits relabelled, lines and bands swapped, maybe transposed."""

    def order():
        return [3 * band + i for band in rng.sample(range(3), 3) for i in rng.sample(range(3), 3)]

    rows, columns = order(), order()
    row_step, column_step = rng.choice([(9, 1), (1, 9)])
    moved = "".join(line[r * row_step + c * column_step] for r in rows for c in columns)
    return moved.translate(str.maketrans(DIGITS, "".join(rng.sample(DIGITS, 9))))
