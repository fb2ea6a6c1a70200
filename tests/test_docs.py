import re

from build_scripts import parameter_tables
from game_arcade.storage import paths


def test_the_parameter_tables_are_current():
    assert parameter_tables.PAGE.read_text(encoding="utf-8") == parameter_tables.page()


def test_links_lead_somewhere():
    pages = [paths.shipped("README.md"), *paths.shipped("docs").glob("*.md")]
    links = [
        page.parent / target
        for page in pages
        for target in re.findall(r"\]\(([^)#:]+)[)#]", page.read_text(encoding="utf-8"))
    ]
    assert links
    assert [link for link in links if not link.exists()] == []
