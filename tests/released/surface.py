"""Every name that bookgen offers, asked of it as a user could.

`python -m tests.released.surface` adds them to the lists beside this file. Run it for a release, then use
the new names in test_released.py. A name never leaves the lists.
"""

import dataclasses
import inspect
import io
import json
import re
import runpy
import sys
from pathlib import Path
from subprocess import CompletedProcess
from unittest.mock import patch

import bookgen

FOLDER = Path(__file__).parent
RESULTS = {"build": "Built", "generate": "Puzzle", "solve": "Solved", "grade": "Graded"}


def run(*arguments, stdin=""):
    """`python -m bookgen`, within this process: starting fifty others would take longer than all the rest."""
    streams = {
        name: io.TextIOWrapper(io.BytesIO(text.encode()), "utf-8", newline="\n", write_through=True)
        for name, text in (("stdin", stdin), ("stdout", ""), ("stderr", ""))
    }
    argv, status = ["bookgen", *map(str, arguments)], 0
    with patch.multiple(sys, argv=argv, **streams):
        try:
            runpy.run_module("bookgen", run_name="__main__")
        except SystemExit as end:
            status = end.code or 0
    output, errors = (streams[name].buffer.getvalue().decode() for name in ("stdout", "stderr"))
    return CompletedProcess(argv, status, output, errors)


def listed(name):
    """A committed list, whose lines are a head and its words, as each head's set of words."""
    lines = (FOLDER / f"{name}.txt").read_text(encoding="utf-8").splitlines()
    return {head: set(words.split()) for head, _, words in (line.partition(":") for line in lines)}


def functions():
    """The parameters of each function, and the fields of what it returns."""
    found = {}
    for name, result in RESULTS.items():
        fields = {f".{field.name}" for field in dataclasses.fields(getattr(bookgen, result))}
        found[f"{name}()"] = {*inspect.signature(getattr(bookgen, name)).parameters, *fields}
    found["generate()"].add(".id")  # a property
    return found


def commands():
    """The flags of each command, and the starters."""

    def flags(text):
        return {flag for line in re.findall(r"(?m)^  (-\S+(?: -\S+)?)", text) for flag in line.split(", ")}

    text = run("--help").stdout
    helps = {name: run(name, "--help").stdout for name in re.findall(r"(?m)^  ([a-z]+)  ", text)}
    found = {"bookgen": flags(text)} | {f"bookgen {name}": flags(own) for name, own in helps.items()}
    found["bookgen init"] |= set(re.search(r"\[(book[\w|]+)\]", helps["init"])[1].split("|"))
    return found


def settings():
    """The dotted keys of each product, with * for a weekday or a date; and each key's choices."""
    schema, keys, choices = json.loads(run("schema").stdout), {}, {}

    def resolved(node):
        return schema["$defs"][node["$ref"].rpartition("/")[2]] if "$ref" in node else node

    def walk(node, product, path):
        node = resolved(node)
        if "enum" in node:
            choices.setdefault(".".join((product, *path)), set()).update(map(str, node["enum"]))
        for each in (*node.get("anyOf", ()), *filter(None, [node.get("items")])):
            walk(each, product, path)
        levels = {name: {} for name in node.get("propertyNames", {}).get("enum", ())}
        for name, each in (levels | node.get("properties", {})).items():
            keys.setdefault(product, set()).add(".".join((*path, name)))
            walk(each, product, (*path, name))
        if isinstance(node.get("additionalProperties"), dict):
            walk(node["additionalProperties"], product, (*path, "*"))

    for config in map(resolved, schema["anyOf"]):
        walk(config, config["properties"]["product"]["const"], ())
    return keys, choices


def labels():
    """The placeholders of each label."""
    lines = (line.partition(": ") for line in run("labels").stdout.splitlines())
    return {name: set(re.findall(r"\{\w+\}", text)) for name, _, text in lines}


if __name__ == "__main__":
    keys, choices = settings()
    for name, found in {
        "names": functions() | commands() | keys,
        "choices": choices,
        "labels": labels(),
    }.items():
        old = listed(name)
        rows = ([f"{head}:", *sorted({*old.get(head, ()), *found.get(head, ())})] for head in old | found)
        (FOLDER / f"{name}.txt").write_text("".join(" ".join(row) + "\n" for row in rows), encoding="utf-8")
