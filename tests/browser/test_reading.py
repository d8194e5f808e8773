"""Searching the book, and translating it."""

import pytest
from book_pages import SITE
from browsing import WITHOUT_PYTHON, Visits
from playwright.sync_api import expect

pytestmark = pytest.mark.xdist_group("search")


@pytest.fixture(scope="module")
def search(browser, site):
    with Visits(browser, site) as visits:
        page = visits.open("search.html")

        def run(query):
            page.locator(".bd-search-container input").fill(query)
            with page.expect_navigation():
                page.keyboard.press("Enter")
            expect(page.locator(".search-summary")).to_contain_text("Search finished")
            return page.locator("ul.search > li")

        yield run


@pytest.fixture(scope="module")
def chapter(browser, site):
    with Visits(browser, site) as visits:
        yield visits.open("book/suspicious-coincidences.html", missing=WITHOUT_PYTHON)


@pytest.mark.parametrize(
    ("query", "section"),
    [
        ("size principle", "suspicious-coincidences.html#the-size-principle"),
        ("Weak Sampling", "suspicious-coincidences.html#it-matters-how-the-examples-were-chosen"),
        ("jeffreys prior", "healthy-levels.html#a-prior-that-knows-neither-place-nor-scale"),
        ("hyperparameters", "rules-and-ranges.html#two-families-share-the-prior"),
        ("rectangle tightest", "healthy-levels.html#the-tightest-rectangle-fits-best"),
    ],
)
def test_a_term_or_the_words_of_a_heading_find_that_section_first(search, query, section):
    first = search(query).first
    expect(first.locator("a")).to_have_attribute("href", f"book/{section}")
    expect(first.locator(".context")).to_contain_text(query.split()[0][:8], ignore_case=True)


@pytest.mark.parametrize("query", ["JavaScript controls", "hint solution", "size principle"])
def test_an_excerpt_is_a_passage_that_a_reader_can_see(search, chapter, query):
    result = search(query).locator("a[href*=suspicious-coincidences]").first.locator("..")
    result.scroll_into_view_if_needed()
    excerpt = result.locator(".context").text_content()
    assert excerpt in chapter.locator(".bd-article p:visible").all_text_contents()


def test_a_page_is_fetched_for_its_excerpt_only_when_the_reader_scrolls_near(search):
    results = search("prior")
    expect(results.first.locator(".context .highlighted").first).to_have_text("prior", ignore_case=True)
    fetched = "performance.getEntriesByType('resource').filter(file => file.name.includes('/book/')).length"
    assert 0 < results.page.evaluate(fetched) < results.count() / 4
    results.page.get_by_role("heading", name="Search", exact=True).click()
    results.page.keyboard.press("End")
    expect(results.last.locator(".context")).not_to_be_empty()


def test_a_course_that_turns_excerpts_off_gets_none(browser, site):
    def as_that_course_has_it(route):
        script = (SITE / route.request.url.removeprefix(site)).read_text(encoding="utf-8")
        route.fulfill(body=script + "\n;DOCUMENTATION_OPTIONS.SHOW_SEARCH_SUMMARY = false")

    with Visits(browser, site) as visits:
        page = visits.open("search.html?q=prior", prepare=lambda tab: tab.route("**/theme.js", as_that_course_has_it))
        expect(page.locator(".search-summary")).to_contain_text("Search finished")
        page.wait_for_load_state("networkidle")
        assert page.locator("ul.search a").count() > page.locator(".context").count() == 0


def test_the_magnifier_leaves_the_query_clear(search):
    form = search("prior").page.locator(".bd-search-container form")
    icon, field = form.locator("i").bounding_box(), form.locator("input")
    padding = field.evaluate("field => parseFloat(getComputedStyle(field).paddingLeft)")
    assert icon["x"] + icon["width"] <= field.bounding_box()["x"] + padding


def test_a_translator_is_kept_from_code_formulas_and_solutions_but_not_from_prose(chapter):
    for parts in ("pre", "code", ".math", "details:not([class]) p", "[data-help=Solution] p"):
        found = chapter.locator(f".bd-article {parts}")
        assert found.count()
        assert found.evaluate_all("all => all.filter(part => part.translate).map(part => part.outerHTML)") == []
    assert chapter.locator(".bd-article section > p").evaluate_all("all => all.every(p => p.translate)")
