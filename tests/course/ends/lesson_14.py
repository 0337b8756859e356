def search():
    """The boldest guess goes straight along y = 8, where the marsh is from x = 9 to x = 21."""
    line = range(4, 27)
    minutes = len(line) + 2 * len(range(9, 22))
    bold = f"Factor 3: {len(line)} of {len(line)} points opened, a path of {minutes} minutes"
    return f"Factor 0: {529 // 20} of 529 points opened, still looking", bold


def questions():
    """The unmended king opens 13 points along two edges, and asks about 9 points from each."""
    return "Question 1 of", f"Question {13 * 9} of {13 * 9}"


ENDS = {
    # From corner to corner is 11 + 7 steps, and the maze forces one step down and one back up.
    "draw_paths": lambda: (
        "Queue, to (0, 0): a path of length 0",
        f"Queue, to (11, 7): a path of length {11 + 7 + 2}",
    ),
    "draw_wave": lambda: (
        f"Ring 0 has size 1. G is at distance {11 + 7}",
        "has size 0. G cannot be reached",
    ),
    "draw_search": search,
    "draw_questions": questions,
}
