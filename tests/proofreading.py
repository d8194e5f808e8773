"""What must hold of any words that an explorer shows, judged from its tables and its controls' values alone."""

import re

import numpy as np

CODE = re.compile(r"[a-z]_[a-z]|\w\(\)|\w=|[\[\]{}]|(?<!\w)'|\b(nan|inf|None|True|False)\b")
COUNTED = "examples|negatives|numbers|hypotheses|intervals|rules|sets|splits|patients|answers|others|times"
ONE_OF_MANY = re.compile(
    rf"(?<![\d.,])(?<! of )\b1 (?:(?:most|probable|random|surviving|simulated|inlier) )*({COUNTED})\b"
)
MANY_OF_ONE = re.compile(r"(?<![\d.,])(0|[2-9]|\d\d+) (?:\w+ing )?(example|number|hypothesis|set|answer)\b")
OUT_OF_ONE = re.compile(r"of (the )?1 (\w+ )?hypotheses")
CROWNS = re.compile(r"most probable|most doubted|\bbest\b(?! fit)|leader|Highest posterior")
RANKED_BY = ("Probability", "Posterior", "After", "Chance of being an outlier")


def check_message(text):
    """Whole sentences, with no trace of Python outside the quotation marks, and no advice for a programmer."""
    ours = re.sub("“.*?”", "", text)
    assert text.endswith((".", "?")), f"Not a sentence: {text}"
    assert not CODE.search(ours), f"Python shows in: {text}"
    assert not re.search(r"\b(add|give|use) an? (\w+ )?hypothesis", ours, re.IGNORECASE), f"No page allows: {text}"


def check_scene(scene, values):
    """The sentence and the titles read well, and the sentence agrees with the tables about ties."""
    typed = [value for value in values.values() if isinstance(value, str) and len(value) > 1]
    check_message(re.sub("|".join(map(re.escape, typed)) or "^$", "x", scene.summary))
    for text in (scene.summary, *(panel.title for panel in scene.panels)):
        slips = (pattern.search(text) for pattern in (ONE_OF_MANY, MANY_OF_ONE, OUT_OF_ONE))
        assert not any(slips), f"A plural disagrees: {text}"
    if len(values.get("examples", "..")) < 2:
        assert not re.search(r"\b(The|the) examples\b", scene.summary), f"A plural disagrees: {scene.summary}"
    for panel in scene.panels:
        if promised := re.match(r"The (\d+) most probable", panel.title):
            assert {len(column) for column in panel.table.values()} == {int(promised[1])}, f"Miscounted: {panel.title}"
    _check_ties(scene)


def _check_ties(scene):
    if not CROWNS.search(scene.summary):
        return
    for panel in scene.panels:
        heading = next((heading for heading in RANKED_BY if heading in panel.table), None)
        names = next((panel.table[key] for key in ("Hypothesis", "Example") if key in panel.table), ())
        if heading and len(names):
            scores = np.asarray(panel.table[heading])
            level = {name for name, score in zip(names, scores, strict=True) if score > scores.max() * (1 - 1e-10)}
            assert len(level) < 2 or re.search(r"\btie\b", scene.summary), f"{level} tie, but: {scene.summary}"
