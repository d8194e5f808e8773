"""Measure, and write each result into its marked place in docs/performance.md.

Usage: python -m benchmarks [updates] [site] [cells] [lab] [largest] [start] [download] [memory] [growth] [marking]
"""

import re
import sys
from collections.abc import Callable, Iterable, Sequence

from book_pages import ROOT
from browsing import launch
from playwright.sync_api import Browser, sync_playwright

from benchmarks import dragging, editing, growth, lab, largest, loading, marking, memory, updates
from benchmarks.subjects import Kind, Subject, subjects

DOCUMENT = ROOT / "docs" / "performance.md"
ALL = "memory updates site cells lab largest start download growth marking"


def table(headings: Sequence[str], rows: Iterable[Sequence[object]]) -> str:
    """Markdown, with three significant figures."""
    lines = [headings, ["---"] * len(headings), *rows]
    cells = [[f"{float(f'{cell:.3g}'):g}" if isinstance(cell, float) else str(cell) for cell in line] for line in lines]
    return "\n".join(f"| {' | '.join(line)} |" for line in cells)


def by_kind(
    measured: Iterable[tuple[Subject, dict[str, float]]],
    unit: str,
    target: Callable[[Kind], float | None],
    times: bool = False,
) -> str:
    """The range of each kind of explorer, and by name those that miss their target. Every one is printed."""
    groups: dict[Kind, list[tuple[float, str, float, float]]] = {}
    for subject, result in measured:
        ratio = result["baseline"] / result["ours"] if times else result["ours"] / result["baseline"]
        print(f"  {subject.explorer.name:28} {result['ours']:7.1f} {result['baseline']:7.1f} {ratio:6.2f}", flush=True)
        groups.setdefault(subject.kind, []).append((ratio, subject.explorer.name, result["ours"], result["baseline"]))
    rows = []
    for kind, group in groups.items():
        ratios, _, ours, theirs = zip(*group, strict=True)
        spans = [f"{min(values):.3g} to {max(values):.3g}" for values in (ours, theirs, ratios)]
        missed = [f"`{name}` {ratio:.2f}" for ratio, name, *_ in sorted(group) if ratio < (target(kind) or 0)]
        rows.append([f"{kind.name} ({len(group)})", *spans, target(kind) or "none", ", ".join(missed) or "none"])
    return table(["Explorers", f"Ours, {unit}", f"Baseline, {unit}", "Ratio", "Target", "Below target"], rows)


def worst_by_kind(measured: Iterable[tuple[Subject, dict[str, float]]]) -> str:
    """The worst of each figure of the bursts, among each kind of explorer. Every one is printed."""
    groups: dict[Kind, list[Sequence[float]]] = {}
    for subject, result in measured:
        figures = result["update"], float(result["pause"]), result["after"]
        print(f"  {subject.explorer.name:28}", *(f"{figure:7.0f}" for figure in figures), flush=True)
        groups.setdefault(subject.kind, []).append(figures)
    rows = [[f"{kind.name} ({len(group)})", *map(max, zip(*group, strict=True))] for kind, group in groups.items()]
    return table(["Lists", "Slowest update, ms", "Longest frame, ms", "Updates after the last change"], rows)


def section(name: str, browser: Browser) -> str:
    """The table of one measure."""
    match name:
        case "updates":
            measured = ((subject, updates.measure(subject)) for subject in subjects())
            return by_kind(measured, "ms", lambda kind: kind.updates, times=True)
        case "site":
            return by_kind(dragging.on_site(browser, subjects()), "frames/s", lambda kind: kind.site)
        case "cells":
            headings = ["Function, ms", "Share of frame rate", "Cell, ms", "Edit to picture, ms", "Target, at most"]
            return table(["Chapter", "Widget", *headings], editing.measure(browser))
        case "lab":
            return by_kind(lab.measure(browser, subjects()), "frames/s", lambda kind: kind.lab)
        case "largest":
            return worst_by_kind(largest.on_site(browser, subjects()))
        case "start":
            starts = {page: loading.cold_start(browser, page) for page in ("welcome", "healthy-levels")}
            rows = [
                [page, s["presets"], s["ours"], s["bare"], s["ours"] / s["bare"], 1.2] for page, s in starts.items()
            ]
            return table(["Page", "Presets, s", "Live, s", "Bare, s", "Ratio", "Target, at most"], rows)
        case "download":
            sizes = loading.download_sizes(browser).values()
            parts = {
                "all": ("A cold chapter", 10),
                "page": ("Of that, all but Python", "none"),
                "again": ("Python, on the next chapter", 0),
            }
            rows = [
                [text, min(s[key] for s in sizes) + 0.0, max(s[key] for s in sizes) + 0.0, most]
                for key, (text, most) in parts.items()
            ]
            return table(["Download", "Least, MB", "Most, MB", "Target, at most"], rows)
        case "memory":
            kernel, worker = memory.in_kernel(), memory.in_worker(browser)
            rows = [
                ["Kernel, MB", kernel["before"], kernel["after"]],
                ["Worker, MB", worker["before"], worker["after"]],
            ]
            return table(
                ["", "Before", "After"], [*rows, ["Widgets", kernel["widgets_before"], kernel["widgets_after"]]]
            )
        case "marking":
            headings = ["In all, s", "A student, s", "Bare start, s", "Ratio", "Longest frame, ms"]
            return table(headings, [marking.measure(browser)])
        case "growth":
            rows = [
                [c.name, f"{10 * c.usual:,}", *growth.measure(c).values(), f"{10**c.power:,}"] for c in growth.CASES
            ]
            return table(["Model and input", "Size", "Seconds", "Time, ×", "Memory, ×", "Allowed, ×"], rows)
    raise SystemExit(__doc__)


def main(names: Sequence[str]) -> None:
    """Each table is written as soon as it is measured."""
    with sync_playwright() as playwright:
        browser = launch(playwright)
        # Memory is first, since the other parts leave widgets of their own in this process.
        for name in names or ALL.split():
            result = section(name, browser)
            print(f"\n{name}\n{result}\n", flush=True)
            place = re.compile(rf"(?<=<!-- {name} -->\n).*?(?=<!-- end -->)", re.DOTALL)
            DOCUMENT.write_text(place.sub(result + "\n", DOCUMENT.read_text(encoding="utf-8"), 1), encoding="utf-8")


if __name__ == "__main__":
    main(sys.argv[1:])
