"""Numbers and lists as they are written in a sentence."""

from collections.abc import Iterable

RAISED = str.maketrans("-0123456789", "⁻⁰¹²³⁴⁵⁶⁷⁸⁹")


def percent(probability: float) -> str:
    """A probability that is never rounded to certainty or to impossibility."""
    if probability <= 0 or probability >= 1 - 1e-12:
        return f"{max(probability, 0):.0%}"
    if probability < 0.001:
        return "<0.1%"
    if probability > 0.999:
        return ">99.9%"
    probability = round(float(probability), 12)  # So that rounding error cannot decide which way 62.5% goes.
    return f"{probability:.1%}" if probability < 0.1 or probability > 0.99 else f"{probability:.0%}"


def power_of_ten(exponent: int) -> str:
    """Such as 10⁻⁴."""
    return "10" + str(exponent).translate(RAISED) if exponent else "1"


def large(number: float) -> str:
    """A number from 1 up, such as 8.3, 4,823, 10 billion or 2.3 × 10¹⁴."""
    if number < 100:
        return f"{number:.1f}".removesuffix(".0")
    if number < 1e9:
        return f"{number:,.0f}"
    if number < 1e12:
        return f"{large(number / 1e9)} billion"
    digits, exponent = f"{number:.1e}".split("e")
    return f"{digits} × {power_of_ten(int(exponent))}"


def figures(number: float) -> str:
    """Any number, to three figures or so: 0.0125, 4,823 or −7.33 × 10⁻⁵."""
    digits, _, exponent = (f"{number:,.0f}" if 100 <= abs(number) < 1e6 else f"{number + 0.0:.3g}").partition("e")
    return digits.replace("-", "−") + (f" × {power_of_ten(int(exponent))}" if exponent else "")


def top_rows(count: int, noun: str) -> str:
    """The title of a ranking that has this many rows."""
    return {0: f"No {noun}s yet", 1: f"The only possible {noun}"}.get(count, f"The {count} most probable {noun}s")


def in_words(items: Iterable[object], most: int = 6) -> str:
    """A list such as "2, 4 and 8". A long one ends with how many more there are."""
    names = [str(item) for item in items]
    if len(names) > most:
        names = [*names[: most - 1], f"{len(names) - most + 1} more"]
    return " and ".join([", ".join(names[:-1]), names[-1]] if len(names) > 1 else names) or "none"
