import random
import re

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from glowboard.games import GAMES, boxes
from host_sim.overlay import pictures
from host_sim.phrases import LANGUAGES, story
from tests.support.boxes import new_games, random_play
from tests.support.rig import WAYS, apply

SENTENCE = re.compile(r"[¡¿]?[A-ZÄÖÜ][^{}]*[.!?]")


def teller(name, language, mode="referee"):
    return story.of(boxes.stand_in(name), mode, language)


def after(name, mode, actions, **options):
    game = boxes.new_state(boxes.stand_in(name), mode, options)
    for action in filter(None, actions.split(", ")):
        apply(game, action)
    return game


@settings(max_examples=150)
@given(st.data(), st.sampled_from(WAYS), st.integers(), st.sampled_from(LANGUAGES))
def test_all_that_happens_is_asked_or_is_offered_has_words(data, way, seed, language):
    game = data.draw(new_games(*way))
    teller, art = story.of(game.box, way[1], language), pictures.of(game.box.game)
    assert SENTENCE.fullmatch(teller.ask(game))
    for _, events in random_play(game, random.Random(seed), 200):
        for sentence in [teller.ask(game), *map(teller.tell, events)]:
            assert SENTENCE.fullmatch(sentence.replace("{0}", "the family's own word"))
        badges = [badge for event in events for badge in teller.badges(event)]
        badges += teller.advice_badges(game)
        assert all(badge["picture"] in art for badge in badges if "picture" in badge)
        assert all(name for name, _ in teller.facts(game.public_state()))
        if way[1] == "referee" and game.current_player() != "chance":
            labels = {teller.offer(game, action) for action in game.legal_actions()}
            assert len(labels) == len(game.legal_actions())


@pytest.mark.parametrize(
    ("name", "event", "language", "sentence"),
    [
        ("licht-aus", ("move", "fox", "m1", "m3"), "en", "The fox goes from M1 to M3."),
        ("licht-aus", ("move", "bat", "m12", "l1"), "de", "Die Fledermaus zieht von M12 nach L1."),
        ("licht-aus", ("caretaker", 2), "en", "The caretaker creeps on to stair 2."),
        ("licht-aus", ("caretaker", 12), "en", "The caretaker creeps on to M8."),
        ("licht-aus", ("white", "fox"), "de", "Der weiße Würfel zeigt den Fuchs."),
        ("licht-aus", ("home", "tortoise", "l2"), "es", "¡La tortuga ya está a salvo!"),
        ("licht-aus", ("pass",), "en", "The players pass."),
        ("rainy-day", ("pass", "yellow"), "de", "Die gelbe Katze passt."),
        (
            "rainy-day",
            ("go", "blue", "s3", "s1", -1),
            "en",
            "The blue cat goes back from space 3 to space 1.",
        ),
        (
            "rainy-day",
            ("go", "blue", "s3", "centre", -1),
            "en",
            "The blue cat slips into the centre.",
        ),
        ("rainy-day", ("catch", "pink", "s2", 1), "en", "The pink cat catches its first mouse!"),
        ("rainy-day", ("dog", "red"), "es", "¡Guau! El perro corre al cuarto rojo."),
        ("rainy-day", ("dog", "centre"), "de", "Wau! Der Hund rennt in die Mitte."),
        ("rainy-day", ("dog", "teal"), "de", "Wau! Der Hund rennt ins Zimmer „teal“."),
        ("rainy-day", ("dog", "other"), "en", "Woof! The dog runs to the “other” room."),
        ("dice", ("white", "raven"), "en", "The white die shows “raven”."),
        ("dice", ("blue", "red"), "de", "Der blaue Würfel zeigt rot."),
        ("dice", ("white", 0), "es", "En el dado blanco sale 0."),
    ],
)
def test_an_event_is_told(name, event, language, sentence):
    assert teller(name, language).tell(event) == sentence


@pytest.mark.parametrize("language", LANGUAGES)
def test_a_peek_is_told_alike_whatever_it_saw(language):
    told = set()
    for colour in ("blue", "pink", "beige"):
        game = after("rainy-day", "referee", "first blue, spin 1, go s1, card keyhole, peek s2")
        events = apply(game, f"mouse {colour}")
        story_of = teller("rainy-day", language)
        told.add((*map(story_of.tell, events), story_of.ask(game)))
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
        ("rainy-day", "referee", "first pink", "The pink cat is next: spin!"),
        ("rainy-day", "referee", "first pink, spin 5, go s5", "spin for the dog"),
    ],
)
def test_the_question_fits_the_state(name, mode, actions, question):
    assert question in teller(name, "en", mode).ask(after(name, mode, actions))


@pytest.mark.parametrize(
    ("actions", "advice"),
    [
        ("roll, white fox", "The fox may take a step."),
        ("roll, white joker", "Any free animal may take a step."),
        ("roll, white cat, roll-blue, blue cat", "The cat may take two steps."),
        ("roll, white cat, roll-blue, blue bat", "The cat and the bat may each take a step."),
        (
            "roll, white joker, roll-blue, blue bat",
            "The bat may take a step, and any free animal another.",
        ),
        ("roll, white fox, roll-blue, blue flashlight", "One flashlight: no animal may move."),
        ("roll, white flashlight, roll-blue, blue fox", "One flashlight: no animal may move."),
        ("caught fox, roll, white fox, roll-blue, blue cat", "The cat may take a step."),
        ("home fox, roll, white fox, roll-blue, blue fox", "No animal may move."),
        (
            "caught fox, roll, white fox, roll-blue, blue fox",
            "Both dice together can free the fox.",
        ),
        ("caught fox, roll, white fox, roll-blue, blue fox, freed fox", ""),
        ("caught fox, roll, white fox", ""),
    ],
)
def test_the_caption_says_which_animals_may_move(actions, advice):
    game = after("licht-aus", "companion", actions)
    told = teller("licht-aus", "en", "companion")
    assert told.advice(game) == advice and told.ask(game).startswith(advice)


@pytest.mark.parametrize(
    ("name", "actions", "caption", "pictures"),
    [
        ("licht-aus", "", "The blue player is next: roll!", "player-1"),
        (
            "licht-aus",
            "roll, white fox",
            "The blue player rolled. The fox may take a step. Or first add the blue die. "
            "The pink player is next: turn an event card, then roll.",
            "fox player-2 card",
        ),
        (
            "licht-aus",
            "roll, white fox, step",
            "The blue player rolled. The pink player is next: roll!",
            "player-2",
        ),
        (
            "licht-aus",
            "home cat, roll, white cat",
            "The blue player rolled. The cat cannot move, so the blue die must be rolled.",
            "",
        ),
        (
            "rainy-day",
            "spin-number, spin 2, nap",
            "The blue cat spun. The pink cat is next: spin!",
            "player-3",
        ),
        (
            "dice",
            "roll, white 1, roll, white 2",
            "The pink player rolled. The turquoise player is next: roll!",
            "player-3",
        ),
    ],
)
def test_the_caption_says_who_rolled_and_who_is_next(name, actions, caption, pictures):
    game = after(name, "companion", actions, players=3)
    told = teller(name, "en", "companion")
    assert told.ask(game) == caption
    assert [badge["picture"] for badge in told.advice_badges(game)] == pictures.split()


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("name", GAMES)
def test_the_caption_calls_a_player_what_the_overlay_does(name, language):
    told = teller(name, language, "companion")
    for player in range(1, 5):
        assert told.words[f"player-{player}"] in told.detail("player", player)


def test_a_screen_reader_hears_where_the_animals_are_in_its_language():
    game = after("licht-aus", "companion", "caught fox, home cat")
    facts = dict(teller("licht-aus", "de", "companion").facts(game.public_state()))
    assert [facts[name] for name in ("Fuchs", "Kater", "Fledermaus")] == [
        "gefangen",
        "am Ziel",
        "unterwegs",
    ]
