import random
import re
from string import Formatter

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from glowboard.games import boxes
from host_sim import phrases
from host_sim.phrases import LANGUAGES, story
from tests.support.boxes import new_games, random_play

SENTENCE = re.compile(r"[¡¿]?[A-ZÄÖÜ][^{}]*[.!?]")


def after(name, mode, actions, **options):
    game = boxes.new_state(boxes.stand_in(name), mode, options)
    for action in filter(None, actions.split(", ")):
        game.apply(action)
    return game


@settings(max_examples=120)
@given(new_games(), st.integers(), st.sampled_from(LANGUAGES))
def test_all_that_happens_is_asked_or_is_offered_has_words(game, seed, language):
    assert SENTENCE.fullmatch(story.ask(game, language))
    for _, events in random_play(game, random.Random(seed), 200):
        for sentence in [story.ask(game, language), *(story.tell(e, language) for e in events)]:
            assert SENTENCE.fullmatch(sentence)
        labels = {story.offer(game, action, language) for action in game.legal_actions()}
        assert len(labels) == (
            1 if game.current_player() == "chance" else len(game.legal_actions())
        )


@pytest.mark.parametrize("language", LANGUAGES)
def test_a_translation_names_the_same_details(language):
    def details(phrase):
        return {name for _, name, _, _ in Formatter().parse(phrase)} - {None}

    for key, english in phrases.load("story", "en").items():
        assert details(phrases.load("story", language)[key]) == details(english), key


@pytest.mark.parametrize(
    ("event", "language", "sentence"),
    [
        (("move", "fox", "m1", "m3"), "en", "The fox goes from m1 to m3."),
        (("white", "fox"), "de", "Der weiße Würfel zeigt den Fuchs."),
        (("home", "tortoise", "l2"), "es", "¡La tortuga ya está a salvo!"),
        (("pass",), "en", "The players pass."),
        (("pass", "yellow"), "de", "Die gelbe Katze passt."),
        (("go", "blue", "s3", "s1", -1), "en", "The blue cat goes back from s3 to s1."),
        (("go", "blue", "s3", "centre", -1), "en", "The blue cat slips into the centre."),
        (("catch", "pink", "s2", 1), "en", "The pink cat catches its first mouse!"),
        (("dog", "red"), "es", "¡Guau! El perro corre al cuarto rojo."),
        (("dog", "centre"), "de", "Wau! Der Hund rennt in die Mitte."),
        (("dog", "teal"), "de", "Wau! Der Hund rennt ins Zimmer „teal“."),
        (("dog", "other"), "en", "Woof! The dog runs to the “other” room."),
    ],
)
def test_an_event_is_told(event, language, sentence):
    assert story.tell(event, language) == sentence


@pytest.mark.parametrize("language", LANGUAGES)
def test_a_peek_is_told_alike_whatever_it_saw(language):
    told = set()
    for colour in ("blue", "pink", "beige"):
        game = after("rainy-day", "referee", "first blue, spin 1, go s1, card keyhole, peek s2")
        events = game.apply(f"mouse {colour}")
        told.add((*(story.tell(event, language) for event in events), story.ask(game, language)))
    assert len(told) == 1


@pytest.mark.parametrize(
    ("name", "mode", "actions", "question"),
    [
        ("licht-aus", "referee", "", "Roll the white die."),
        ("licht-aus", "referee", "white fox, keep", "Who takes a step?"),
        ("licht-aus", "companion", "roll, white fox", "Add the blue die, or move"),
        ("licht-aus", "companion", "roll, white flashlight", "the blue die must be rolled"),
        ("licht-aus", "companion", "we-won", "the game is won"),
        ("rainy-day", "companion", "", "Spin for a number, or"),
        ("rainy-day", "referee", "first pink", "The pink cat spins."),
        ("rainy-day", "referee", "first pink, spin 5, go s5", "spins for the dog"),
    ],
)
def test_the_question_fits_the_state(name, mode, actions, question):
    assert question in story.ask(after(name, mode, actions), "en")
