"""Writes the tables of presets and parameters in the manual, from the catalog."""

from game_arcade.catalog.entries import GameEntry, Method, describe_rules
from game_arcade.catalog.params import Params, range_text
from game_arcade.registry import GAMES
from game_arcade.storage import paths

PAGE = paths.shipped("docs", "methods.md")
MARKER = "<!-- The rest is written by `python -m build_scripts.parameter_tables`. -->\n"


def _parameter_rows(heading: str, params: type[Params]) -> list[str]:
    rows = ["", f"| {heading} | Default | Range | Meaning |", "|---|---|---|---|"]
    for name, about in params.model_json_schema()["properties"].items():
        if "enum" in about:
            allowed = ", ".join(map(str, about["enum"]))
        elif about["type"] == "boolean":
            allowed = "true, false"
        else:
            allowed = range_text(params.model_fields[name])
        fixed = " *Fixed.*" if params.model_fields[name].frozen else ""
        default = str(about["default"]).lower()
        rows.append(f"| `{name}` | {default} | {allowed} | {about['description']}{fixed} |")
    return rows


def _section(entry: GameEntry, method: Method) -> list[str]:
    allowed = describe_rules(method.other_rules or method.rules)
    rules = f"It trains for {allowed}; by default `{method.rules[0]}`."
    lines = ["", f"## {entry.title}: `{method.name}`", "", f"{method.summary} {rules}", ""]
    lines += ["| Preset (the first is the default) | Sets | |", "|---|---|---|"]
    for preset in method.presets:
        changes = ", ".join(f"`{key}={value}`" for key, value in preset.params.items())
        lines.append(
            f"| `{preset.name}` | {changes} | {f'{preset.summary} {preset.fault}'.strip()} |"
        )
    lines += _parameter_rows("In training", method.params)
    playing = method.plays_as.params
    return lines + (_parameter_rows("In play", playing) if playing.model_fields else [])


def page() -> str:
    head = PAGE.read_text(encoding="utf-8").partition(MARKER)[0]
    lines = [line for entry in GAMES for m in entry.methods for line in _section(entry, m)]
    return head + MARKER + "\n".join(lines) + "\n"


if __name__ == "__main__":
    PAGE.write_text(page(), encoding="utf-8", newline="\n")
