"""Students' files, made as the homework page saves them, and the steps that students and markers take."""

import csv
import io
import json
import zipfile

from playwright.sync_api import expect


def work_file(name, seed, code=None, answers=None, saved="2026-12-01T10:00:00Z"):
    """`code` is by exercise, and `answers` has each part's numbers and words."""
    values = {"student": {"name": name, "seed": seed}}
    values |= {f"exercise:homework-{exercise}": {"answer": text} for exercise, text in (code or {}).items()}
    values |= {f"answer:{part}": {"numbers": n, "words": words} for part, (n, words) in (answers or {}).items()}
    entries = {key: {"value": value} for key, value in values.items()}
    return json.dumps({"format": "conceptlib work", "version": 1, "saved": saved, "entries": entries}).encode()


def zipped(files):
    data = io.BytesIO()
    with zipfile.ZipFile(data, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, content in files.items():
            archive.writestr(name, content)
    return data.getvalue()


def press(page, caption):
    page.get_by_role("button", name=caption, exact=True).click()


def retype(box, text):
    box.click()
    box.press("Control+a")
    box.page.keyboard.type(text)


def choose(page, caption, files):
    """`files` has the bytes of each, by name."""
    with page.expect_file_chooser() as chooser:
        press(page, caption)
    chooser.value.set_files([{"name": name, "mimeType": "", "buffer": data} for name, data in files.items()])


def saved(page, caption):
    with page.expect_download() as download:
        press(page, caption)
    return download.value.path().read_bytes()


def wait_for_class(page, words):
    expect(page.locator(".cl-marking .cl-progress")).to_contain_text(words, timeout=150_000)


def gradebook_of(page):
    """Each student's row, with the headings cut before their brackets."""
    rows = csv.DictReader(io.StringIO(saved(page, "Save the gradebook").decode("utf-8-sig")))
    return {row["student"]: {heading.split(" (")[0]: cell for heading, cell in row.items()} for row in rows}
