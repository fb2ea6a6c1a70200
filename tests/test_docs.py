import re
import tomllib

import pytest
from packaging.requirements import Requirement
from pydantic import Field, create_model

from build_scripts import bootstrap, parameter_tables
from game_arcade.catalog.params import range_text
from game_arcade.storage import paths


def test_the_parameter_tables_are_current():
    assert parameter_tables.PAGE.read_text(encoding="utf-8") == parameter_tables.page()


@pytest.mark.parametrize(
    ("kind", "bounds", "text"),
    [
        (int, {"ge": 0, "le": 1_000_000}, "0 to 1,000,000"),
        (float, {"gt": 0, "le": 0.5}, "above 0 to 0.5"),
        (float, {"gt": 0.0, "lt": 1.0}, "above 0 to below 1"),
        (int, {"ge": 0}, "0 or more"),
        (float, {"gt": 0}, "above 0"),
        (int, {"le": 0}, "0 or less"),
        (float, {"lt": 1}, "below 1"),
        (float, {}, "any number"),
        (str, {}, "text"),
    ],
)
def test_a_range_in_words(kind, bounds, text):
    model = create_model("Model", value=(kind, Field(**bounds)))
    assert range_text(model.model_fields["value"]) == text


def test_the_parameter_tables_give_true_ranges():
    page = parameter_tables.page()
    assert "| `start_from` |  | text |" in page
    assert "| `discount` | 0.97 | above 0 to below 1 |" in page
    assert "| `games` | 0 | 0 or more |" in page
    assert "None" not in page


def test_links_lead_somewhere():
    pages = [*paths.shipped().glob("*.md"), *paths.shipped("docs").glob("*.md")]
    links = [
        page.parent / target
        for page in pages
        for target in re.findall(r"\]\(([^)#:]+)[)#]", page.read_text(encoding="utf-8"))
    ]
    assert links
    assert [link for link in links if not link.exists()] == []


def test_each_dependency_has_two_bounds_with_its_pin_between():
    project = tomllib.loads(paths.shipped("pyproject.toml").read_text(encoding="utf-8"))["project"]
    pins = {"torch": bootstrap.TORCH_VERSION}
    for file in paths.shipped("build_scripts").glob("requirements*.txt"):
        pins.update(re.findall(r"(?m)^([\w.-]+)==([\w.]+)", file.read_text(encoding="utf-8")))
    for line in project["dependencies"] + project["optional-dependencies"]["research"]:
        wanted = Requirement(line)
        assert {bound.operator for bound in wanted.specifier} == {">=", "<"}, line
        assert pins[wanted.name] in wanted.specifier, line
