"""Each message of a visit has its phrases, and each phrase its message."""

import ast
import re
from string import Formatter

import pytest

from host_sim.phrases import LANGUAGES
from tests.support.tools import ROOT
from website.worker.pico.wording import book

FOLDERS = (ROOT / "host_sim/usb", ROOT / "website/worker/pico")


def calls():
    """(key, the names of its details) for each place that makes a message or asks for a phrase."""
    for path in (path for folder in FOLDERS for path in folder.glob("*.py")):
        for node in ast.walk(ast.parse(path.read_text(encoding="utf-8"))):
            if isinstance(node, ast.Call) and ast.unparse(node.func) in ("Message", "self.phrase"):
                details = {keyword.arg for keyword in node.keywords}
                if None in details:  # **link.details
                    details |= {"board", "port", "micropython"}
                first = node.args[0]
                for key in (first.body, first.orelse) if isinstance(first, ast.IfExp) else (first,):
                    yield key.value, details


def placeholders(phrase):
    return {(name, form) for _, name, form, _ in Formatter().parse(phrase) if name is not None}


def test_every_message_has_a_phrase_and_every_phrase_a_message():
    assert {key for key, _ in calls()} == set(book())


def test_each_phrase_is_in_each_language_and_asks_only_for_details_that_are_given():
    for key, details in calls():
        wanted = placeholders(book()[key]["en"])
        assert tuple(book()[key]) == LANGUAGES, key
        assert {name for name, _ in wanted} <= details, key
        assert all(placeholders(phrase) == wanted for phrase in book()[key].values()), key


@pytest.mark.parametrize("language", LANGUAGES)
def test_no_phrase_speaks_of_a_terminal_or_a_file_s_keys(language):
    for key, phrase in book().items():
        assert not re.search(r"`|--|terminal|mpremote|json|[a-z]\.[a-z]", phrase[language]), key
