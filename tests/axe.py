"""axe-core's serious findings. Its time goes by the number of elements, so it is shown one of each kind."""

from contextlib import contextmanager

from book_pages import ROOT

AXE = (ROOT / "conceptlib/hosts/site/runtime/node_modules/axe-core/axe.min.js").read_text(encoding="utf-8")

# The first formula stands for all, which are emptied meanwhile but keep their sizes. A token of code or a mark in a
# picture stands for all that differ from it only in words and numbers. Of any elements that differ only in their words,
# on this page or one that has passed, the first has its colours checked. Blocks with none are emptied meanwhile.
AUDIT = """passed => {
    const kind = part => part ? `${kind(part.parentElement)}>${part.localName}.${part.getAttribute("class")}` : "";
    const swaps = [];
    const swap = pairs => pairs.forEach(([whole, copy]) => { whole.replaceWith(copy); swaps.unshift([whole, copy]); });
    const all = parts => [...document.querySelectorAll(parts)];

    const seen = new Set();
    const thinned = whole => {
        const [copy, place] = [whole.cloneNode(true), kind(whole) + whole.checkVisibility()];
        for (const part of [...copy.querySelectorAll(":not([id], [role], [tabindex], a)")].reverse()) {
            if (part.childElementCount) continue;
            const paint = ["style", "fill"].map(name => part.getAttribute(name));
            const key = [place, kind(part), part.getAttributeNames(), paint, /\\w/.test(part.textContent)].join();
            if (seen.has(key)) part.replaceWith(whole.matches("pre") ? part.textContent : "");
            seen.add(key);
        }
        copy.normalize();
        return copy;
    };
    const emptied = formula => {
        const { width, height } = formula.firstChild.getBoundingClientRect();
        const innerHTML = `<span style="display: inline-block; width: ${width}px; height: ${height}px"></span>`;
        return Object.assign(formula.cloneNode(), { innerHTML });
    };
    swap([
        ...all("mjx-container").slice(1).map(formula => [formula, emptied(formula)]),
        ...all("pre, .cl-plot > svg").map(whole => [whole, thinned(whole)]),
    ]);

    const kinds = new Map(passed.map(key => [key, null]));
    for (const part of all("body *:not(mjx-container *, svg *), text")) {
        const worded = [...part.childNodes].some(node => node.nodeType == Node.TEXT_NODE && node.data.trim());
        if (!worded && !part.matches("input, select, textarea") || !part.checkVisibility()) continue;
        const key = kind(part) + part.getAttribute("style") + part.matches(":disabled, label:has(:disabled) *");
        if (!kinds.has(key)) kinds.set(key, part);
    }
    const include = [...kinds.values()].filter(Boolean);

    // Were the page to shrink, an exercise could come near, and its editor would change it while axe looked.
    const gapFor = block => {
        const [gap, { margin }] = [document.createElement("div"), getComputedStyle(block)];
        gap.style.cssText = `height: ${block.getBoundingClientRect().height}px; margin: ${margin}`;
        return gap;
    };
    const serious = async (where, which) => {
        const { violations } = await axe.run(where, { resultTypes: ["violations"], preload: false, ...which });
        const told = node => [node.html.slice(0, 160), node.failureSummary];
        const found = violations.filter(({ impact }) => ["serious", "critical"].includes(impact));
        return found.map(({ id, nodes }) => [id, nodes.slice(0, 3).map(told)]);
    };
    const colourRules = ["color-contrast", "link-in-text-block"];
    const off = Object.fromEntries([...colourRules, "region"].map(rule => [rule, { enabled: false }]));
    return {
        structure: () => serious(document, { rules: off }),
        colours() {
            if (!include.length) return [];
            // Each colour goes straight to its last value, and so may start a child's on its way.
            while (document.getAnimations().length) document.getAnimations().forEach(change => change.cancel());
            const blocks = all(":is(section, dd, nav ul, .cl-controls, .cl-picture) > :not(style, :empty)");
            const bare = block => !include.some(part => block.contains(part));
            const outermost = blocks.filter(bare).filter((block, _, others) => !others.includes(block.parentElement));
            swap(outermost.map(block => [block, gapFor(block)]));
            return serious({ include }, { runOnly: colourRules });
        },
        restore: () => swaps.forEach(([whole, copy]) => copy.replaceWith(whole)),
        kinds: () => [...kinds.keys()],
    };
}"""


@contextmanager
def audit(page, passed):
    """A function that lists the faults of "structure" or of "colours". Ask about the structure first.

    `passed` has the kinds of element whose colours need no check. It gains this page's, unless the test fails.
    """
    page.evaluate(f"{AXE};0")
    handle = page.evaluate_handle(AUDIT, list(passed))
    try:
        yield lambda aspect: handle.evaluate("(audit, aspect) => audit[aspect]()", aspect)
        passed.update(handle.evaluate("audit => audit.kinds()"))
    finally:
        handle.evaluate("audit => audit.restore()")
