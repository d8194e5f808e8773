"""What the instructor's form and the student's show and make. Both hosts use it."""

import re
from collections.abc import Mapping
from functools import partial
from typing import Any

from conceptlib.checks import shown
from conceptlib.drawing.markup import tag
from conceptlib.drawing.palette import TILE
from conceptlib.errors import InputError
from conceptlib.explorers.controls import ListControl, Numbers, Points
from conceptlib.hosts.shared.class_results import drawn
from conceptlib.hosts.shared.class_sources import title_of
from conceptlib.people.classroom.cell_values import lettered_set
from conceptlib.people.classroom.code_symbols import new_tag
from conceptlib.people.experiments.design import LARGEST_NUMBER, Design, checked_design, designs_in
from conceptlib.people.experiments.results import results_of
from conceptlib.people.experiments.sittings import checked_sitting, sittings_csv
from conceptlib.views.experiment_results import experiment_scene, pictures_of

TITLE = "Design an experiment"
_LEVELS_STORIES = (
    "A doctor who knows the healthy range picked these examples at random from inside it, to show you.",
    "A machine tested levels at random from the whole scale, knowing nothing of health. These happened to be healthy.",
)
TASKS: Mapping[str, Mapping[str, Any]] = {
    "numbers": {
        "caption": "The number game",
        "sets": "24\n24, 12, 36, 60\n24, 27, 22, 25",
        "intro": "A computer program accepts some of the numbers from 1 to {limit:,}. In each round you meet a new "
        "program, see numbers that it accepts, and rate how likely it is to accept others.",
        "stories": (
            "The examples were picked at random from all the numbers that the program accepts.",
            "Someone who knew nothing of the program tried a few numbers at random. It happened to accept them.",
        ),
    },
    "line": {
        "caption": "Levels on a line",
        "sets": "44, 56\n44, 47, 49, 50, 53, 56",
        "intro": "A substance in the blood is measured from 0 to 100, and one unbroken range of levels is healthy. "
        "Each round has a new substance, and shows you some healthy levels.",
        "stories": _LEVELS_STORIES,
    },
    "plane": {
        "caption": "Levels in the plane",
        "sets": "(42, 44), (58, 54)\n(42, 47), (45, 54), (49, 44), (52, 50), (55, 46), (58, 52)",
        "intro": "Two substances in the blood are measured from 0 to 100, one across and one up. Each has a healthy "
        "range, so the healthy levels fill a rectangle. Each round has new substances, with some healthy levels.",
        "stories": _LEVELS_STORIES,
    },
    "words": {
        "caption": "The word game",
        "sets": "animals\nvegetables\nvehicles",
        "intro": "You are learning another language. In each round you will see what a new word was used for, and pick "
        "everything else that you think it names.",
        "stories": (
            "A teacher who knows the language picked the examples at random from all the things that the word names.",
            "A visitor who does not know the language pointed at things at random. The word happened to name them.",
        ),
    },
}
"""For each task: sets to start from, what students are told, and stories of strong and of weak sampling."""

WORDS = ("pog", "fep", "dax", "wug", "blick", "toma", "zup", "kiv", "mipen", "lorp", "sib", "nurd")
_BOXES: Mapping[str, ListControl] = {
    "numbers": Numbers("Numbers", 1, LARGEST_NUMBER),
    "line": Points("Levels"),
    "plane": Points("Points", dimensions=2),
}


def link_to(page: str, design: Design, site: str) -> str:
    """`site` is the address of the published book, or of any page of it. Without one the link is relative."""
    if (
        not isinstance(site, str)
        or not re.fullmatch(r"(https?://[^\s/]+\S*)?", site := site.strip())
        or len(site) > 300
    ):
        raise InputError(f"The book's address is {shown(site)}. Give one that begins with https://.")
    address = re.split("[?#]", site)[0].removesuffix("index.html")
    within = re.fullmatch(r"(.*/book/)[\w-]+(\.html|/)", address)
    folder, ending = within.groups() if within else (address and f"{address.rstrip('/')}/book/", ".html")
    return f"{folder}{page}{ending}#design={design.token}"


def fields_of(design: Design, site: str) -> dict[str, Any]:
    """What the instructor's form holds for a design."""
    write = _BOXES[design.task].write if design.task in _BOXES else str
    first, second = stories_of(design) if design.stories else TASKS[design.task]["stories"]
    lists = {name: "\n".join(map(write, getattr(design, name))) for name in ("sets", "probes")}
    told = {"stories": bool(design.stories), "first": first, "second": second}
    return {"task": design.task, "draw": design.draw, "title": design.title, "site": site} | lists | told


def stories_of(design: Design) -> tuple[str, ...]:
    """Without a pair, everybody is told of strong sampling, as in the published experiments."""
    if isinstance(design.stories, tuple):
        return design.stories
    return TASKS[design.task]["stories"][: 1 + design.stories]


def designer_facts(design: Design | None, site: str) -> dict[str, Any]:
    """What the instructor's form starts from."""
    return {"title": TITLE, "tasks": TASKS, "given": design and fields_of(design, site), "site": site}


def designed(fields: Mapping[str, Any], chosen: str = "") -> dict[str, Any]:
    """The links for what the instructor has typed, and a frame of what the models expect. Or else an `error`."""
    task = fields["task"]
    draw, pair = fields["draw"] and task in ("line", "plane"), (fields["first"], fields["second"])
    try:
        probes = () if draw or task == "words" else _lines(task, "probes", fields["probes"])
        stories = fields["stories"] and (pair == TASKS[task]["stories"] or pair)
        design = checked_design(
            task, _lines(task, "example sets", fields["sets"]), probes, draw, stories, fields["title"]
        )
        links = {page: link_to(page, design, fields["site"]) for page in ("take-part", "class-results")}
    except InputError as error:
        return {"error": str(error)}
    sets = [[str(place), caption] for place, caption in enumerate(pictures_of(design))]
    chosen = chosen if chosen in (key for key, _ in sets) else "0"
    count = sum(len(trial.probes) for trial in design.trials)
    about = {"heading": title_of(design), "links": links, "rounds": len(design.trials), "answers": count}
    report = drawn(partial(experiment_scene, results_of(design, []), int(chosen))) | {"sets": sets, "chosen": chosen}
    return (
        report
        | about
        | {"qr": fields["site"].strip() and _qr_code(links["take-part"]), "probes": fields_of(design, "")["probes"]}
    )


def _lines(task: str, role: str, text: str) -> list[Any]:
    if task == "words":
        return re.findall(r"[^\W_]+", text.replace(" and ", " "))
    lists = []
    for number, line in enumerate(text.splitlines(), 1):
        try:
            lists += [(task == "numbers" and lettered_set(line)) or _BOXES[task].read(line)] if line.strip() else []
        except InputError as error:
            raise InputError(f"In line {number} of the {role}: {error}") from None
    return lists


def _qr_code(link: str) -> str:
    import segno

    return segno.make_qr(link, error="l").svg_data_uri(light="#fff", omitsize=True)


def sheet(link: str) -> dict[str, Any]:
    """What a student is shown, with a tag for them in case they have none yet. Or else an `error`."""
    try:
        design = _design(link)
    except InputError as error:
        return {"error": str(error)}
    trials = [
        {"examples": each.examples, "probes": each.probes, "single": each.condition == "one"} for each in design.trials
    ]
    told = {"intro": TASKS[design.task]["intro"].format(limit=design.limit), "stories": stories_of(design)}
    about = {"title": title_of(design), "task": design.task, "draw": design.draw, "mark": design.mark, "tag": new_tag()}
    return about | told | {"trials": trials, "words": WORDS, "pictures": _pictures() if design.task == "words" else {}}


def _design(link: str) -> Design:
    if len(link) > 5000 or len(designs := designs_in(link)) != 1:
        raise InputError("This is not an experiment's link. Copy the whole of the one that you were given.")
    return designs[0]


def _pictures() -> dict[str, str]:
    from conceptlib.views.object_pictures import PICTURES

    ground = tag("rect", width=48, height=48, rx=6, fill=TILE)
    return {
        name: tag("svg", ground, *(tag("path", d=path, fill=fill) for path, fill in layers), viewBox="0 0 48 48")
        for name, layers in PICTURES.items()
    }


def hand_in(link: str, **answers: Any) -> dict[str, str]:
    """A student's code and file, for the arguments of `checked_sitting`. Or else an `error`."""
    try:
        sitting = checked_sitting(_design(link), **answers)
    except InputError as error:
        return {"error": str(error)}
    return {
        "tag": sitting.tag,
        "code": sitting.code,
        "csv": sittings_csv([sitting]),
        "file": f"answers-{sitting.tag}.csv",
    }


HANDLERS = {"design": designed, "sheet": sheet, "hand_in": hand_in}


def answer(step: str, **request: Any) -> Any:
    """The reply to either form."""
    return HANDLERS[step](**request)  # type: ignore[operator]
