"""Every phrase is there in every language, and the page asks for none that is not."""

import ast
import json
import re
from pathlib import Path
from string import Formatter

import pytest

import glowboard
from host_sim import phrases
from host_sim.server import application

FILES = sorted(Path(phrases.__file__).parent.glob("*.json"))
WEB = application.STATIC.parent


def read(path):
    def once(pairs):
        keys = [key for key, _ in pairs]
        assert [key for key in keys if keys.count(key) > 1] == []
        return dict(pairs)

    return json.loads(path.read_text(encoding="utf-8"), object_pairs_hook=once)


def placeholders(phrase):
    return sorted(name for _, name, _, _ in Formatter().parse(phrase) if name is not None)


def sources(*patterns):
    files = [file for pattern in patterns for file in WEB.rglob(pattern)]
    return "\n".join(file.read_text(encoding="utf-8") for file in files)


@pytest.mark.parametrize("path", FILES, ids=lambda path: path.stem)
def test_each_phrase_is_in_each_language_with_the_same_placeholders(path):
    for key, phrase in read(path).items():
        assert sorted(phrase) == sorted(phrases.LANGUAGES), key
        for text in phrase.values():
            assert text.strip(), key
            if not key.startswith("detail."):  # those fill a placeholder, and may be a brace
                assert placeholders(text) == placeholders(phrase["en"]), key


@pytest.mark.parametrize(
    ("topic", "call"), [("page", "say"), ("words", "word"), ("paper", "printed")]
)
def test_the_page_uses_no_key_that_is_missing(topic, call):
    """Of a key with a variable part, some instance must exist. The browser's tests try the rest."""
    book = phrases.load(topic, "en")
    keys = re.findall(rf'\b{call}\(\s*["`]([^"`]+)["`]', sources("*.js"))
    if topic == "page":
        keys += re.findall(r'data-(?:say|label)="([^"]+)"', sources("*.html"))
        keys += re.findall(r'\bsay\["([^"]+)"\]', sources("*.py"))
    assert keys
    for key in keys:
        pattern = ".+".join(map(re.escape, re.split(r"\$\{.*?\}", key)))
        assert any(re.fullmatch(pattern, known) for known in book), key


def test_the_page_has_no_phrase_that_it_never_uses():
    text = sources("*.js", "*.html", "*.py")
    for key in phrases.load("page", "en"):
        family = key.partition(".")[0]
        assert f'"{key}"' in text or re.search(rf'["`]{family}\.\$?\{{', text), key


def test_each_page_offers_each_language():
    for page in application.STATIC.glob("*.html"):
        offered = re.findall(r'<option value="(\w+)" lang=', page.read_text(encoding="utf-8"))
        assert tuple(offered) == phrases.LANGUAGES


def test_every_refusal_of_the_firmware_is_translated():
    templates = set()
    for file in [*Path(glowboard.__file__).parent.rglob("*.py"), *WEB.glob("*.py")]:
        for node in ast.walk(ast.parse(file.read_text(encoding="utf-8"))):
            if isinstance(node, ast.Call) and ast.unparse(node.func) == "InputError":
                assert isinstance(node.args[1], ast.Constant), f"{file}:{node.lineno}"
                templates.add(node.args[1].value)
    book = phrases.load("refusals", "en")
    assert {key for key in book if not key.startswith(("place.", "detail."))} == templates
    for template in templates:
        assert placeholders(book[template]) == placeholders(template), template
