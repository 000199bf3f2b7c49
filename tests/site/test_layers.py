"""A package depends only on those below it. `lint-imports` checks its imports, and these tests the other ways up."""

import ast
import re
import tomllib
from pathlib import Path

import pytest
from django.apps import apps

ROOT = Path(__file__).resolve().parents[2]
_CONTRACTS = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))["tool"]["importlinter"]["contracts"]
[FROM_THE_TOP] = [contract["layers"] for contract in _CONTRACTS if contract["type"] == "layers"]
WITHOUT_MODELS = {"stud", "drills", "mastery"}
# Their arguments name fields and relations in strings.
TAKE_PATHS = {"values", "values_list", "select_related", "prefetch_related", "order_by", "F", "OuterRef", "hasattr"}


def is_above(package, other):
    return FROM_THE_TOP.index(package) < FROM_THE_TOP.index(other)


def package_of_template(name):
    """A folder that is not named for a package holds what pages share."""
    folder = name.partition("/")[0]
    return folder if folder in FROM_THE_TOP else "ui"


def package_of_model(model):
    return model.__module__.split(".")[1]


@pytest.fixture(scope="module")
def templates():
    """The name, package and text of each."""
    paths = {path.relative_to(ROOT / "templates").as_posix(): path for path in ROOT.glob("templates/**/*.html")}
    return [(name, package_of_template(name), path.read_text(encoding="utf-8")) for name, path in paths.items()]


@pytest.fixture(scope="module")
def modules():
    """The name, package and text of each, but for migrations, which know only the models of their day."""
    paths = [path.relative_to(ROOT) for path in ROOT.glob("tutor/*/**/*.py") if "migrations" not in path.parts]
    return [(path.as_posix(), path.parts[1], (ROOT / path).read_text(encoding="utf-8")) for path in paths]


def test_no_template_of_a_higher_package_is_used(templates, modules):
    ways_up = [
        (name, used)
        for name, package, text in templates + modules
        for used in re.findall(r"""["']([\w/]+\.html)["']""", text)
        if is_above(package_of_template(used), package)
    ]

    assert ways_up == []


def test_no_tags_of_a_higher_package_are_loaded(templates, settings):
    owners = {path.stem: path.parts[-3] for path in ROOT.glob("tutor/*/templatetags/*.py")}
    ways_up = [
        (name, library)
        for name, package, text in templates
        for library in " ".join(re.findall(r"{% load (.+?) %}", text)).split()
        if library in owners and is_above(owners[library], package)
    ]
    builtins = settings.TEMPLATES[0]["OPTIONS"]["builtins"]

    assert ways_up == []
    assert [module for module in builtins if not module.startswith(("django.", "tutor.ui."))] == []


def test_no_package_hooks_the_saving_of_rows_or_has_a_signal_of_its_own(modules):
    signals = re.compile(r"^\s*from django\.(db\.models(\.| import .*)signals|dispatch import .*Signal)", re.MULTILINE)

    assert [name for name, _package, text in modules if signals.search(text)] == []


def test_no_relation_is_walked_up_to_the_models_of_a_higher_package(templates, modules):
    out_of_reach = {package: relations_out_of_reach(package) for package in FROM_THE_TOP}
    in_templates = [(name, package, re.findall(r"\w\.(\w+)", text)) for name, package, text in templates]
    in_modules = [(name, package, names_in(text)) for name, package, text in modules if package not in WITHOUT_MODELS]

    ways_up = {
        (name, relation)
        for name, package, used in in_templates + in_modules
        for relation in out_of_reach[package].intersection(used)
    }

    assert ways_up == set()


def relations_out_of_reach(package):
    """The reverse names that higher packages give to the models that this one knows."""
    ours = [model for model in apps.get_models() if model.__module__.startswith("tutor.")]
    own_names, given_from_above = set(), set()
    for model in (model for model in ours if not is_above(package_of_model(model), package)):
        own_names |= {field.name for field in model._meta.fields}
        for relation in model._meta.related_objects:
            names = given_from_above if is_above(package_of_model(relation.related_model), package) else own_names
            names |= {relation.name, relation.accessor_name}
    return given_from_above - own_names


def names_in(source):
    """Its attributes, and each step of the paths in its queries."""
    for node in ast.walk(ast.parse(source)):
        match node:
            case ast.Attribute(attr=path) | ast.keyword(arg=str(path)):
                yield from path.split("__")
            case ast.Call(func=ast.Attribute(attr=called) | ast.Name(id=called)) if called in TAKE_PATHS:
                for argument in node.args:
                    if isinstance(argument, ast.Constant):
                        yield from str(argument.value).lstrip("-").split("__")
