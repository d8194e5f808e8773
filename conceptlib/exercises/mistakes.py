"""What to say about the mistakes that come up in several chapters. Each message starts by naming the mistake."""

NO_SIZE_PRINCIPLE = (
    "The size principle is left out. Examples are more probable under a small hypothesis than under a large one: "
    "each one multiplies the weight by 1/|h|."
)
NO_PRIOR = "The prior is forgotten. The weight of a hypothesis is its prior times its likelihood."
NOT_NORMALISED = "The weights are not normalised. Divide each by the total over all hypotheses, so that they sum to 1."
NORMALISED_OVER_Y = (
    "The prediction is normalised over y. Whether y is in the concept is a separate question for each y, "
    "so the answers need not sum to 1."
)
EXPONENT_N = (
    "The exponent is n where it should be n − 1. One example goes to fix where the concept is, "
    "and only the others tell you its size."
)
REPEATS_COUNTED = (
    "Repeats of one object are counted. Naming the same object again is not a new draw from the concept, "
    "so n is the number of different objects."
)
NOT_CROSSED_OFF = "Nothing is crossed off. A hypothesis that misses an example has likelihood 0."
ANY_EXAMPLE = "One example is enough to keep a hypothesis. It must contain all of them."
LAST_EXAMPLE = "Only the last example is tested. A hypothesis must contain every one, so one miss rules it out."
FIRST_EXAMPLE = "Only the first example is tested. A hypothesis must contain every one."
SOME_EXAMPLES = {
    ANY_EXAMPLE: ("set(examples) <= h", "any(x in h for x in examples)"),
    LAST_EXAMPLE: ("set(examples) <= h", "set(examples[-1:]) <= h"),
    FIRST_EXAMPLE: ("set(examples) <= h", "set(examples[:1]) <= h"),
}
"""The mistakes of any solution that crosses off with `set(examples) <= h`."""
ONE_OF_TWO_COUNTED = "Only one example is counted. There are two, so each size is squared."
