"""Exercises for 00_start_here, which only show how tables and proofs are answered."""

from ..kinds import Line, Proof, Table

_POINTS = {1: "(59, 79)", 0: "(199, 10)"}  # by the row, counted from the bottom

EXERCISES = {
    "digits_by_hand": Table(
        given="""
            x    y   sum
            25   13  11
            59   79  ?
            199  10  ?
        """,
        blanks={(2, 1): 30, (2, 0): 20},
        place=lambda x, y: f"the sum for {_POINTS[y]}",
        rule="Add every digit of x and every digit of y.",
        mistakes={"That is x + y. Add their digits, one by one.": {(2, 1): 138, (2, 0): 209}},
        hints=["The digits of 59 and 79 are 5, 9, 7 and 9."],
        explanation="Both sums are more than 19, so the monkey may stand on neither point.",
    ),
    "odd_plus_odd": Proof(
        lines={
            "A": Line(
                "The sum of the two numbers is $2a + 2b + 2$, which is $2(a + b + 1)$.",
                needs="D",
            ),
            "B": Line(
                "Since 3 + 5 = 8 is even, every such sum is even.",
                flaw="One example does not show that something is always so. 3 + 5 is also a "
                "multiple of 4, and 1 + 5 is not.",
            ),
            "C": Line(
                "The sum is twice a whole number, so it is even.",
                needs="A",
            ),
            "D": Line(
                "Call the two odd numbers $2a + 1$ and $2b + 1$, where $a$ and $b$ are whole."
            ),
        },
        hints=[
            "A letter must be given a meaning before it is used.",
        ],
        explanation="""Each line uses the one before it, so this proof has only one order. Most
            have several.""",
    ),
}
