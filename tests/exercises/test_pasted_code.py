"""Code that has been through a word processor, a chat or a phone's keyboard."""

import pytest

from conceptlib.exercises.chapters.examples_alone import count_the_votes
from conceptlib.exercises.checking import check

SOLUTION = count_the_votes.solution


@pytest.mark.parametrize("space", "\xa0\u2002\u2009\u202f\u3000")
def test_any_space_is_a_space(space):
    assert check(count_the_votes, SOLUTION.replace(" ", space)).status == "right"


@pytest.mark.parametrize("mark", "\u200b\u200c\u200d\u200e\u2060\ufeff\xad")
def test_marks_with_no_width_are_ignored(mark):
    marked = mark + SOLUTION.replace("alive =", f"ali{mark}ve{mark} =").replace("\n", f"{mark}\r\n")
    assert check(count_the_votes, marked).status == "right"


@pytest.mark.parametrize("quote", ["'", '"', "'''", '"""'])
def test_strings_and_comments_are_left_alone(quote):
    text = "#\xa0“3 × 4\u200b − it’s”"
    code = f"#\xa0don't “×”\nprint({quote}\\{quote[0]}{text}{quote})\xa0# −\n{SOLUTION}"
    verdict = check(count_the_votes, code)
    assert (verdict.status, verdict.printed) == ("right", quote[0] + text)


@pytest.mark.parametrize(
    ("line", "words"),
    [
        ("name = “even”", '“ (left double quotation mark). Type " in its place'),
        ("name = ‘it's’", "‘ (left single quotation mark). Type ' in its place"),
        ("name = 'even’", "’ (right single quotation mark). Type ' in its place"),
        ("z = 1 − y", "− (minus sign). Type - in its place"),
        ("z = 1–y", "– (en dash). Type - in its place"),
        ("z = 2 × y", "× (multiplication sign). Type * in its place"),
        ("z = y·y", "· (middle dot). Type * in its place"),
        ("z = y²", "² (superscript two). Type **2 in its place"),
        ("z = y ≤ 3", "Type <= in its place"),
        ("z = max(y，1)", "(fullwidth comma). Type , in its place"),
        ("z = y ∈ {1}", "∈ (element of). Delete it"),
        ("z = f'{1 − y}'", "− (minus sign)"),
        ("z = 1\u2028", "invisible character here (line separator)"),
        ("z = 1\x1b", "invisible character here (code 27)"),
    ],
)
def test_a_character_that_python_cannot_read_is_named_with_its_line_and_its_remedy(line, words):
    verdict = check(count_the_votes, f"def vote(hypotheses, examples, y):\n    'σ ≥ 1'  # ×\n    {line}\n    return 1")
    assert (verdict.status, verdict.line) == ("error", 3)
    assert verdict.message.startswith("Line 3: ")
    assert words in verdict.message


def test_a_greek_name_is_not_blamed_for_another_error():
    assert check(count_the_votes, "σ = '×'  # −\nσ +").message == "Line 2: SyntaxError: invalid syntax"
