"""A test for each rule and each ruling of Rainy Day.

Each of the stand-in's rooms is ".mpmcm.m": red is s1 to s8, then come green, orange and purple.
Mice are on the even spaces, and the doors are s1, s9, s17 and s25.
"""

import pytest

from glowboard.engine.dealer import Dealer
from glowboard.games import boxes
from glowboard.games.rainy_day import CENTRE, COLOURS, LUCK_CARDS
from glowboard.games.rainy_day.rules import GONE, UP
from tests.support.rig import apply


def new_game(box=None, players="blue pink", variant="standard"):
    """The box has one luck card of each kind."""
    data = boxes.stand_in("rainy-day").data | {"luck_cards": dict.fromkeys(LUCK_CARDS, 1)}
    options = {"players": players.split(), "variant": variant}
    return boxes.new_state(boxes.from_data(data | (box or {})), "referee", options)


def position(box=None, players="blue pink", variant="standard", dog="centre", mice=0, **cats):
    """Blue is about to spin, and has caught `mice`."""
    game = new_game(box, players, variant)
    if variant == "beginner":
        play(game, ", ".join(f"mouse {colour}" for colour in COLOURS * 4))
    apply(game, "first blue")
    game.dog = CENTRE if dog == "centre" else game.box.rooms.index(dog)
    game.caught[game.active] = mice
    for cat, space in cats.items():
        game.cats[game.players.index(cat)] = game.box.space(space)
    return game


def play(game, actions):
    for action in actions.split(", "):
        apply(game, action)
    return game


def land(space, **setting):
    """Blue has just stepped on to `space`."""
    before = f"s{(int(space[1:]) - 2) % 32 + 1}"
    return play(position(blue=before, **setting), f"spin 1, go {space}")


def luck(kind, space="s7", **setting):
    return play(land(space, **setting), f"card {kind}")


def lap(game, kind):
    """The active cat lands on a plain space and draws `kind`."""
    game.cats[game.active] = 5
    return play(game, f"spin 1, go s7, card {kind}")


def offers(game):
    return ", ".join(game.legal_actions())


def turn_of(game):
    """Whose turn has just begun, if anybody's."""
    return game.public_state()["active"] if offers(game).startswith("spin") else None


def draws(game):
    return offers(game).startswith("card")


def mouse(game, space):
    return game.public_state()["mice"].get(space)


class TestSetUp:
    def test_sixteen_mice_lie_face_down_and_everyone_is_in_the_centre(self):
        table = new_game().public_state()
        assert table["mice"] == {f"s{space}": "down" for space in range(2, 33, 2)}
        assert table["cats"] == {"blue": "centre", "pink": "centre"}
        assert (table["dog"], table["caught"]) == ("centre", {"blue": 0, "pink": 0})

    def test_each_player_is_equally_likely_to_start(self):
        game = new_game()
        assert game.chance_outcomes() == {"first blue": 1, "first pink": 1}
        assert (game.current_player(), game.public_state()["active"]) == ("chance", None)

    def test_all_four_play_unless_the_options_say_otherwise(self):
        assert boxes.new_state(boxes.stand_in("rainy-day"), "referee", {}).players == list(COLOURS)

    def test_beginners_deal_the_mice_face_up_in_ring_order_before_the_start(self):
        game = play(new_game(variant="beginner"), "mouse pink, mouse pink, mouse beige")
        assert [mouse(game, s) for s in ("s2", "s4", "s6", "s8")] == [
            "pink",
            "pink",
            "beige",
            "down",
        ]
        assert list(game.chance_outcomes().values()) == [3, 4, 4, 2]

    def test_turns_follow_the_players_list_round_and_round(self):
        game = position(players="pink blue beige")
        order = [turn_of(play(lap(game, "keyhole"), "pass"))]
        order += [turn_of(play(lap(game, "mice-run"), "pass")), turn_of(lap(game, "dog"))]
        assert order == ["beige", "pink", "blue"]


class TestMoving:
    def test_a_spin_is_weighted_by_the_spinner(self):
        assert position({"spinner_numbers": [2, 2, 9]}).chance_outcomes() == {
            "spin 2": 2,
            "spin 9": 1,
        }

    def test_a_single_destination_is_still_a_go_of_the_player(self):
        game = play(position(blue="s2"), "spin 4")
        assert (game.current_player(), offers(game)) == ("blue", "go s6")

    def test_the_ring_goes_round(self):
        assert offers(play(position(blue="s31"), "spin 3")) == "go s2"

    @pytest.mark.parametrize(("spin", "end"), [(32, "s2"), (33, "s3"), (70, "s8")])
    def test_a_spin_may_be_longer_than_the_ring(self, spin, end):
        game = position({"spinner_numbers": [spin]}, blue="s2")
        assert offers(play(game, f"spin {spin}")) == f"go {end}"

    def test_from_the_centre_any_door_is_the_first_space(self):
        assert offers(play(position(), "spin 1")) == "go s1, go s9, go s17, go s25"
        assert offers(play(position({"doors": ["s32", "s4"]}), "spin 3")) == "go s2, go s6"

    def test_cats_may_share_a_space(self):
        assert land("s7", pink="s7").public_state()["cats"] == {"blue": "s7", "pink": "s7"}

    def test_entering_the_dogs_room_is_harmless(self):
        game = play(position(blue="s8", dog="green", mice=3), "spin 2, go s10")
        assert offers(game) == "flip, leave"

    def test_a_plain_space_gives_a_card(self):
        assert draws(land("s7"))


class TestMice:
    def test_a_mouse_is_weighted_by_what_is_unseen_even_of_nobodys_colour(self):
        game = play(land("s2", pink="s3"), "flip, mouse blue, spin 1, go s4, flip")
        assert game.chance_outcomes() == {f"mouse {c}": 3 if c == "blue" else 4 for c in COLOURS}

    def test_flipping_ones_own_catches_it_and_ends_the_turn(self):
        game = play(land("s2"), "flip, mouse blue")
        assert (mouse(game, "s2"), game.caught, turn_of(game)) == (None, [1, 0], "pink")

    def test_a_rivals_goes_face_down_again_and_keeps_its_colour(self):
        game = play(land("s2", pink="s1"), "flip, mouse pink")
        assert (mouse(game, "s2"), game.caught, turn_of(game)) == ("down", [0, 0], "pink")
        assert play(game, "spin 1, go s2, flip").caught == [0, 1]

    @pytest.mark.parametrize(("variant", "lies"), [("standard", "beige"), ("expert", "down")])
    def test_nobodys_stays_face_up_except_for_experts(self, variant, lies):
        game = play(land("s2", variant=variant), "flip, mouse beige")
        assert (mouse(game, "s2"), turn_of(game)) == (lies, "pink")

    def test_leaving_draws_a_card_and_the_claim_is_not_checked(self):
        assert draws(play(land("s2"), "leave"))

    def test_leave_is_offered_after_the_turns_card_but_draws_no_second(self):
        game = play(luck("forward-1"), "go s8")
        assert offers(game) == "flip, leave"
        assert turn_of(play(game, "leave")) == "pink"

    def test_ones_own_face_up_is_caught_with_no_decision(self):
        game = land("s4", variant="beginner")
        assert (mouse(game, "s4"), game.caught, turn_of(game)) == (None, [1, 0], "pink")

    def test_a_rivals_face_up_is_turned_down_with_no_card(self):
        game = land("s8", variant="beginner")
        assert (mouse(game, "s8"), turn_of(game)) == ("down", "pink")

    def test_nobodys_face_up_gives_a_card(self):
        game = land("s2", variant="beginner")
        assert mouse(game, "s2") == "beige"
        assert draws(game)

    def test_an_emptied_circle_gives_a_card(self):
        assert draws(play(land("s2", pink="s1"), "flip, mouse blue, spin 1, go s2"))


class TestPaws:
    def test_paws_offer_one_to_five_further_or_a_pass(self):
        assert offers(land("s3")) == "go s4, go s5, go s6, go s7, go s8, pass"

    def test_passing_gives_no_card(self):
        assert turn_of(play(land("s3"), "pass")) == "pink"

    def test_the_space_reached_takes_effect(self):
        assert draws(play(land("s3"), "go s7"))

    def test_other_paws_work_in_the_same_turn(self):
        rooms = [{"colour": c, "spaces": "ppmmcmm."} for c in ("red", "green", "orange", "purple")]
        assert "go s7" in play(land("s1", box={"rooms": rooms}), "go s2").legal_actions()

    def test_a_second_landing_on_the_same_paws_ends_the_turn(self):
        game = play(land("s3", pink="s2"), "go s4, leave, card back-1, go s3")
        assert turn_of(game) == "pink"
        assert "pass" in play(game, "spin 1, go s3").legal_actions()


class TestLuckCards:
    @pytest.mark.parametrize(
        ("kind", "choices"),
        [
            ("forward-1", "go s2"),
            ("forward-2", "go s3"),
            ("back-1", "go s32"),
            ("back-2", "go s31"),
            ("forward-1-or-2", "go s2, go s3"),
            ("back-1-or-2", "go s31, go s32"),
        ],
    )
    def test_a_card_moves_the_cat_with_no_pass(self, kind, choices):
        assert offers(luck(kind, "s1")) == choices

    def test_the_space_reached_takes_effect(self):
        assert "dog red" in play(luck("back-2"), "go s5").chance_outcomes()

    def test_a_second_card_is_not_drawn(self):
        assert turn_of(play(luck("forward-2"), "go s9")) == "pink"

    def test_the_weights_are_the_cards_left(self):
        game = luck("dog", box={"luck_cards": {"dog": 3, "nap": 2}}, pink="s8")
        assert play(game, "spin 1, go s9").chance_outcomes() == {"card dog": 2, "card nap": 2}

    def test_the_discards_become_the_deck_only_once_it_is_empty(self):
        game = position({"luck_cards": {"dog": 1, "keyhole": 1}})
        play(lap(lap(game, "dog"), "keyhole"), "pass")
        assert play(game, "spin 1, go s1").chance_outcomes() == {"card dog": 1, "card keyhole": 1}

    def test_with_no_cards_nothing_is_drawn(self):
        assert turn_of(land("s7", box={"luck_cards": {}})) == "pink"

    def test_a_nap_misses_one_turn_which_has_no_action(self):
        game = lap(luck("nap"), "dog")
        assert turn_of(game) == "pink"
        assert turn_of(play(lap(game, "keyhole"), "pass")) == "blue"

    def test_a_nap_card_is_discarded_only_when_the_turn_is_missed(self):
        game = luck("nap", box={"luck_cards": {"nap": 1}}, pink="s6")
        assert turn_of(play(game, "spin 1, go s7")) == "pink"
        assert play(game, "spin 2, go s9").chance_outcomes() == {"card nap": 1}

    def test_when_everyone_naps_play_goes_on(self):
        assert turn_of(lap(luck("nap", box={"luck_cards": {"nap": 2}}), "nap")) == "blue"

    def test_a_keyhole_offers_each_face_down_mouse_and_a_pass(self):
        game = land("s7")
        game.lying[:14] = [GONE, UP] * 7
        assert offers(play(game, "card keyhole")) == "peek s30, peek s32, pass"

    @pytest.mark.parametrize("colour", ["blue", "beige"])
    def test_a_peeked_mouse_stays_face_down_and_private(self, colour):
        game = play(luck("keyhole"), "peek s2")
        assert apply(game, f"mouse {colour}") == [("peek", "blue", "s2"), ("turn", "pink")]
        assert (mouse(game, "s2"), game.caught) == ("down", [0, 0])
        assert (game.seen_by("blue").mice[0], game.seen_by("pink").mice[0]) == (colour, None)

    def test_everyone_has_seen_a_mouse_that_was_flipped_or_dealt(self):
        assert play(land("s2"), "flip, mouse pink").seen_by("pink").mice[0] == "pink"
        assert position(variant="beginner").seen_by("pink").mice == list(COLOURS * 4)

    def test_a_mouse_looked_at_in_one_turn_is_offered_in_the_next(self):
        game = lap(play(luck("keyhole"), "peek s2, mouse pink"), "mice-run")
        assert "show s2" in game.legal_actions()

    def test_a_peeked_mouse_needs_no_second_chance(self):
        game = play(luck("keyhole", pink="s1"), "peek s2, mouse pink, spin 1, go s2, flip")
        assert game.caught == [0, 1]

    def test_mice_run_shows_two_different_mice_and_catches_none(self):
        game = play(luck("mice-run"), "show s2, mouse blue")
        assert game.legal_actions() == [f"show s{space}" for space in range(4, 33, 2)] + ["pass"]
        play(game, "show s4, mouse pink")
        assert (mouse(game, "s2"), mouse(game, "s4"), game.caught) == ("down", "down", [0, 0])
        assert turn_of(game) == "pink"

    @pytest.mark.parametrize("actions", ["pass", "show s2, mouse pink, pass"])
    def test_a_pass_stops_the_showing(self, actions):
        assert turn_of(play(luck("mice-run"), actions)) == "pink"

    @pytest.mark.parametrize(("variant", "lies"), [("standard", "beige"), ("expert", "down")])
    def test_nobodys_stays_up_once_shown_except_for_experts(self, variant, lies):
        assert mouse(play(luck("mice-run", variant=variant), "show s2, mouse beige"), "s2") == lies

    @pytest.mark.parametrize("kind", ["keyhole", "mice-run"])
    def test_with_no_face_down_mouse_nothing_is_offered(self, kind):
        assert turn_of(luck(kind, variant="beginner")) == "pink"

    def test_the_only_face_down_mouse_is_not_offered_twice(self):
        game = lap(land("s8", variant="beginner"), "mice-run")
        assert turn_of(play(game, "show s8")) == "blue"


class TestDog:
    def test_a_corner_spins_the_colours_and_gives_no_card(self):
        game = land("s5", box={"spinner_colours": ["green", "centre", "green"]})
        assert game.chance_outcomes() == {"dog green": 2, "dog centre": 1}
        assert (play(game, "dog green").public_state()["dog"], turn_of(game)) == ("green", "pink")

    def test_every_cat_in_the_room_that_he_enters_runs_to_the_centre(self):
        game = play(land("s5", players="blue pink beige", pink="s8", beige="s9"), "dog red")
        assert game.public_state()["cats"] == {"blue": "centre", "pink": "centre", "beige": "s9"}

    @pytest.mark.parametrize("room", ["red", "centre"])
    def test_sent_to_the_room_that_he_is_in_nothing_happens(self, room):
        game = play(land("s5", dog=room), f"dog {room}")
        assert (game.public_state()["cats"], turn_of(game)) == (
            {"blue": "s5", "pink": "centre"},
            "pink",
        )

    def test_the_card_sends_him_to_this_cats_room(self):
        table = luck("dog", "s15", pink="s9").public_state()
        assert (table["dog"], set(table["cats"].values())) == ("green", {"centre"})

    def test_the_card_does_nothing_when_he_is_there(self):
        game = luck("dog", dog="red")
        assert (game.public_state()["cats"]["blue"], turn_of(game)) == ("s7", "pink")

    def test_from_the_centre_each_chooses_a_corner_in_turn_order_from_the_active_cat(self):
        game = land("s5", players="pink blue yellow beige", dog="green", yellow="s2")
        play(game, "dog centre")
        assert (game.current_player(), offers(game)) == (
            "beige",
            "flee s5, flee s13, flee s21, flee s29",
        )
        assert play(game, "flee s5").current_player() == "pink"

    def test_nobody_flees_from_an_empty_centre(self):
        assert turn_of(play(land("s5", dog="green", pink="s2"), "dog centre")) == "pink"

    def test_running_to_a_corner_does_not_trigger_it(self):
        assert turn_of(play(land("s5", dog="green"), "dog centre, flee s13")) == "pink"

    def test_the_dog_coming_to_a_cat_with_four_mice_wins_nothing(self):
        game = play(land("s5", dog="green", mice=4), "dog red")
        assert (game.result, game.public_state()["cats"]["blue"]) == (None, "centre")


class TestWinning:
    def test_a_spin_stops_at_the_first_space_of_the_dogs_room_and_wins(self):
        game = play(position(blue="s7", dog="green", mice=4), "spin 6")
        assert offers(game) == "go s9"
        assert (play(game, "go s9").result, game.current_player(), game.legal_actions()) == (
            "blue",
            None,
            [],
        )

    def test_three_mice_do_not_stop_the_cat(self):
        assert offers(play(position(blue="s7", dog="green", mice=3), "spin 6")) == "go s13"

    def test_a_spin_past_the_whole_room_stops_there_too(self):
        game = position({"spinner_numbers": [40]}, blue="s7", dog="green", mice=4)
        assert offers(play(game, "spin 40")) == "go s9"

    def test_paws_stop_there_too(self):
        rooms = [{"colour": c, "spaces": ".mcmmpm."} for c in ("red", "green", "orange", "purple")]
        game = land("s6", box={"rooms": rooms}, dog="green", mice=4)
        assert offers(game) == "go s7, go s8, go s9, pass"

    def test_a_card_stops_there_too_even_backwards(self):
        game = position({"doors": ["s1"]}, dog="purple", mice=4)
        assert offers(play(game, "spin 1, go s1, card back-2")) == "go s32"
        assert play(game, "go s32").result == "blue"

    def test_from_the_centre_a_door_in_his_room_is_the_first_space(self):
        game = play(position(dog="green", mice=4), "spin 3")
        assert offers(game) == "go s3, go s9, go s19, go s27"

    def test_catching_the_fourth_mouse_in_his_room_wins_at_once(self):
        assert play(land("s2", dog="red", mice=3), "flip, mouse blue").result == "blue"
        assert land("s4", dog="red", mice=3, variant="beginner").result == "blue"

    def test_catching_it_elsewhere_does_not(self):
        assert play(land("s2", dog="green", mice=3), "flip, mouse blue").result is None

    def test_with_the_dog_in_the_centre_a_spin_goes_either_way(self):
        assert offers(play(position(blue="s5", mice=4), "spin 2")) == "go s3, go s7"

    def test_only_with_four_mice_and_only_with_the_dog_there(self):
        assert offers(play(position(blue="s5", mice=3), "spin 2")) == "go s7"
        assert offers(play(position(blue="s5", mice=4, dog="orange"), "spin 2")) == "go s7"

    def test_a_door_reached_with_no_step_to_spare_is_only_a_space(self):
        assert offers(play(position(blue="s7", mice=4), "spin 2")) == "go s5, go s9"

    def test_a_door_reached_with_a_step_to_spare_leads_into_the_centre_instead(self):
        game = play(position(blue="s7", mice=4), "spin 4")
        assert offers(game) == "go centre, go s3"
        assert play(game, "go centre").result == "blue"

    def test_from_a_door_every_spin_leads_into_the_centre(self):
        assert offers(play(position(blue="s9", mice=4), "spin 1")) == "go centre"

    def test_paws_go_either_way_and_into_the_centre(self):
        choices = "go centre, go s1, go s2, go s4, go s5, go s6, go s7, go s8, pass"
        assert offers(land("s3", mice=4)) == choices

    def test_cards_keep_their_direction_and_never_lead_into_the_centre(self):
        assert offers(luck("forward-2", "s9", mice=4)) == "go s11"


class TestDealing:
    def test_a_mouse_lies_on_its_circle_however_it_is_first_seen(self):
        game = new_game(variant="beginner")
        for _ in range(16):
            apply(game, game.draw_outcome(Dealer(1)))
        for space, colour in game.public_state()["mice"].items():
            assert play(land(space), "flip").draw_outcome(Dealer(1)) == f"mouse {colour}"
            assert (
                play(luck("keyhole"), f"peek {space}").draw_outcome(Dealer(1)) == f"mouse {colour}"
            )

    def test_each_turn_has_its_own_spin(self):
        game, spins = position({"luck_cards": {"dog": 1}}), set()
        for _ in range(12):
            spins.add(game.draw_outcome(Dealer(1)))
            lap(game, "dog")
        assert len(spins) > 2

    @pytest.mark.parametrize("naps", [0, 1])
    def test_each_shuffle_gives_a_new_order_of_the_cards_that_it_had(self, naps):
        game, drawn = position({"luck_cards": {"nap": naps, "keyhole": 1, "mice-run": 1}}), []
        for _ in range(60):
            game.cats[game.active] = 5
            drawn.append(play(game, "spin 1, go s7").draw_outcome(Dealer(1)))
            if "pass" in play(game, drawn[-1]).legal_actions():
                apply(game, "pass")
        looks = [card for card in drawn if card != "card nap"]
        assert len(set(zip(looks[::2], looks[1::2], strict=False))) == 2
