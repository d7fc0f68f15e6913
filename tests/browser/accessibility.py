"""Checking a page with axe."""

from functools import cache

from axe_playwright_python.sync_playwright import Axe

VIOLATIONS = """async (options) => {
  const { violations } = await axe.run({ ...options, resultTypes: ["violations"] });
  return violations.map(({ id, nodes }) => [id, nodes.map((node) => node.html)]);
}"""


@cache
def load_axe():
    return Axe().axe_script


def assert_accessible(page):
    """Every rule in the light scheme, and those about colour in the dark one, where nothing else differs."""
    if not page.evaluate("'axe' in window"):
        page.evaluate(load_axe())
    for scheme, options in (("light", {}), ("dark", {"runOnly": ["color-contrast", "link-in-text-block"]})):
        page.emulate_media(color_scheme=scheme)
        assert page.evaluate(VIOLATIONS, options) == [], scheme
