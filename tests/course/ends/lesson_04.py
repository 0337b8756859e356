from brute_force import reached


def size(limit):
    return f"{len(reached(limit)):,}"


ENDS = {
    "draw_step": lambda: ("queue: 1 explored, 4 in", f"set: {size(9)} explored, 0 in"),
    "draw_turn": lambda: ("The queue after turn 0", "The stack after turn 11"),
    "draw_questions": lambda: ("Question 1 of", "each asked up to 3 times"),  # the wall's end
    "draw_limit": lambda: ("Limit 1: 5 points", "out to x = 798"),
}
