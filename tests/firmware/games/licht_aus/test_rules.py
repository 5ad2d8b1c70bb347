"""A test for each rule and each ruling of Licht aus!.

The stand-in has 4 stairs, then m1 to m12, which forks into l1 to l4 and r1 to r4. Those two lead
into each other, and the doors are l2, l4, r2 and r4.
"""

import pytest

from glowboard.engine.dealer import Dealer
from glowboard.games import boxes
from glowboard.games.licht_aus import ANIMALS, EVENTS, FACES
from glowboard.games.licht_aus.rules import CAUGHT, HOME
from tests.support.rig import apply

TWO_JOKERS = {"house_rules": {"two_jokers_free": True}}
NEEDS_COLOUR = {"house_rules": {"home_needs_colour": True}}


def position(box=None, *, caretaker=0, met=(), options=None, **places):
    """Before the white die. The box has one card of each kind, and `met` have found their child."""
    data = boxes.stand_in("licht-aus").data | {"events": dict.fromkeys(EVENTS, 1)} | (box or {})
    game = boxes.new_state(boxes.from_data(data), "referee", options or {})
    game.caretaker += caretaker
    for animal, place in places.items():
        off_board = {"caught": CAUGHT, "home": HOME}
        game.animals[ANIMALS.index(animal)] = off_board.get(place) or game.box.spaces.index(place)
    for animal in met:
        game.found[ANIMALS.index(animal)] = 1
    return game


def play(game, actions):
    for action in actions.split(", "):
        apply(game, action)
    return game


def roll(game, white, blue=None):
    apply(game, f"white {white}")
    if game.current_player() == "players":
        apply(game, "roll-blue" if blue else "keep")
    return play(game, f"blue {blue}") if blue else game


def idle(game):
    return roll(game, "flashlight", "flashlight")


def card(game, kind):
    idle(game)
    return play(game, f"{game.legal_actions()[0]}, card {kind}")


def offers(game):
    return ", ".join(game.legal_actions())


def where(game, animal):
    return game.public_state()["animals"][animal]


def is_next_turn(game):
    return game.legal_actions()[0].startswith("pick")


def is_white_die(game):
    return game.current_player() == "chance" and game.legal_actions()[0].startswith("white")


class TestPieces:
    def test_all_animals_start_on_m1_and_the_caretaker_off_the_board(self):
        table = position().public_state()
        assert table["animals"] == dict.fromkeys(ANIMALS, "m1")
        assert (table["caretaker"], table["result"]) == (0, None)

    def test_on_the_stairs_he_catches_nobody(self):
        game = roll(position(caretaker=3), "flashlight", "fox")
        assert game.caretaker == 4
        assert game.public_state()["animals"] == dict.fromkeys(ANIMALS, "m1")

    def test_m1_is_no_refuge_and_four_caught_are_not_a_loss(self):
        game = roll(position(caretaker=4), "flashlight", "fox")
        assert game.public_state()["animals"] == dict.fromkeys(ANIMALS, "caught")
        assert is_next_turn(game)

    def test_without_stairs_his_first_step_is_m1(self):
        game = roll(position({"stairs": 0}, cat="m2"), "flashlight", "fox")
        assert (where(game, "fox"), where(game, "cat")) == ("caught", "m2")

    def test_he_catches_only_on_the_space_that_he_enters(self):
        game = roll(position(caretaker=8, fox="m3", cat="m5", bat="m6"), "flashlight", "fox")
        assert [where(game, a) for a in ("fox", "cat", "bat")] == ["m3", "caught", "m6"]

    def test_the_last_but_one_middle_space_is_not_a_loss(self):
        assert roll(position(caretaker=14), "flashlight", "fox").result is None

    def test_entering_the_last_middle_space_loses_and_still_catches(self):
        game = roll(position(caretaker=15, fox="m12", cat="l1"), "flashlight", "fox")
        assert (game.result, game.current_player(), game.legal_actions()) == ("lost", None, [])
        assert (where(game, "fox"), where(game, "cat")) == ("caught", "l1")

    def test_a_loss_cuts_his_second_step_short(self):
        game = card(position(caretaker=15, cat="l1"), "caretaker-2")
        assert (game.result, game.caretaker, where(game, "cat")) == ("lost", 16, "l1")

    def test_the_fourth_animal_home_wins_at_once(self):
        game = position(fox="l2", met=["fox"], tortoise="home", cat="home", bat="home")
        play(roll(game, "fox", "joker"), "move fox home")
        assert (game.result, game.current_player(), game.legal_actions()) == ("won", None, [])


class TestSteps:
    def test_a_step_goes_to_the_next_space_or_is_passed(self):
        assert offers(roll(position(), "fox")) == "move fox m2, pass"

    def test_any_number_of_animals_are_hopped(self):
        game = position(tortoise="m2", cat="m3", bat="m4")
        assert offers(roll(game, "fox")) == "move fox m5, pass"

    def test_the_players_choose_at_a_fork(self):
        assert offers(roll(position(fox="m12"), "fox")) == "move fox l1, move fox r1, pass"

    def test_a_hop_goes_across_a_fork(self):
        game = position(fox="m11", cat="m12", bat="l1")
        assert offers(roll(game, "fox")) == "move fox l2, move fox r1, pass"

    def test_the_caretaker_is_hopped(self):
        assert offers(roll(position(caretaker=8, fox="m3"), "fox")) == "move fox m5, pass"

    def test_a_space_reached_two_ways_is_offered_once(self):
        box = {"links": ["m12 l1", "m12 r1", "l4 r1", "r4 l1", "m3 m5"]}
        assert offers(roll(position(box, fox="m3", cat="m4"), "fox")) == "move fox m5, pass"

    def test_a_way_back_may_lead_to_m1_only_once_it_is_empty(self):
        box = {"links": ["m12 l1", "l4 r1", "r4 m1"]}
        assert offers(roll(position(box, fox="r4"), "fox")) == "move fox m2, pass"
        game = position(box, fox="r4", tortoise="m5", cat="m6", bat="m7")
        assert offers(roll(game, "fox")) == "move fox m1, pass"

    def test_an_animal_cannot_come_round_to_its_own_space(self):
        box = {"corridors": {"m": 2, "l": 4}, "links": ["m2 l1", "l4 l1"]}
        box["doors"] = ["l1", "l2", "l3", "l4"]
        game = play(position(box, fox="l1", tortoise="l2", cat="l3", bat="l4"), "white fox")
        assert list(game.chance_outcomes()) == [f"blue {face}" for face in FACES]
        assert is_next_turn(play(game, "blue joker"))


class TestDoors:
    def test_a_first_stop_shows_one_of_the_unseen_children(self):
        game = play(roll(position(fox="l1", cat="r1"), "fox", "cat"), "move fox l2")
        assert game.chance_outcomes() == {
            f"child {c}": 1 for c in ("ida", "benni", "helene", "eddie")
        }
        play(game, "child eddie, move cat r2")
        assert game.chance_outcomes() == {"child ida": 1, "child benni": 1, "child helene": 1}

    def test_anothers_child_is_turned_back_and_the_animal_goes_on(self):
        game = play(roll(position(fox="l1"), "fox", "fox"), "move fox l2, child benni")
        assert game.public_state()["doors"]["l2"] == "down"
        assert offers(game) == "move fox l3, pass"

    def test_a_child_keeps_its_door_and_needs_no_second_chance(self):
        game = position(fox="l1", cat="m12")
        play(roll(game, "fox", "fox"), "move fox l2, child helene, move fox l3")
        play(game, "pick 1, card advance-2, move cat l1")
        assert apply(game, "move cat l2")[-1] == ("found", "cat", "l2", "helene")
        assert is_white_die(game)

    def test_a_hopped_door_is_not_shown(self):
        game = play(roll(position(fox="l1", cat="l2"), "fox"), "move fox l3")
        assert is_next_turn(game)

    @pytest.mark.parametrize(
        ("animal", "child"),
        [("fox", "ida"), ("tortoise", "benni"), ("cat", "helene"), ("bat", "eddie")],
    )
    def test_its_own_child_stays_up_and_its_only_step_is_home(self, animal, child):
        game = roll(position(**{animal: "l1"}), animal, animal)
        play(game, f"move {animal} l2, child {child}")
        assert game.public_state()["doors"]["l2"] == child
        assert offers(game) == f"move {animal} home, pass"

    def test_starting_on_a_door_is_not_stopping_on_it(self):
        box = {"doors": ["m1", "l2", "l4", "r2"], "links": ["m12 l1", "l4 r1", "r4 m1"]}
        assert offers(roll(position(box), "fox")) == "move fox m2, pass"

    def test_an_animal_that_is_home_leaves_its_door_free(self):
        game = roll(position(fox="l2", met=["fox"], cat="l1"), "fox", "cat")
        assert apply(game, "move fox home") == [("home", "fox", "l2")]
        assert offers(game) == "move cat l2, pass"

    def test_a_joker_pays_for_the_step_home(self):
        assert "move fox home" in roll(position(fox="l2", met=["fox"]), "joker").legal_actions()

    def test_a_card_pays_for_the_step_home(self):
        assert "move fox home" in card(position(fox="l2", met=["fox"]), "advance-1").legal_actions()

    def test_home_needs_colour_refuses_a_joker_and_a_card(self):
        game = position(NEEDS_COLOUR, fox="l2", met=["fox"])
        assert "move fox home" not in roll(game.copy(), "joker", "joker").legal_actions()
        assert "move fox home" not in card(game, "advance-1").legal_actions()

    def test_home_needs_colour_is_met_by_a_colour_that_is_already_spent(self):
        game = roll(position(NEEDS_COLOUR, fox="l1"), "joker", "fox")
        assert "move fox home" in play(game, "move fox l2, child ida").legal_actions()

    def test_home_needs_colour_forgets_the_last_turns_dice(self):
        game = roll(position(NEEDS_COLOUR, fox="l2", met=["fox"]), "fox")
        assert "move fox home" not in play(game, "pass, pick 1, card advance-1").legal_actions()

    def test_an_animal_caught_beside_its_child_is_freed_as_usual_and_then_goes_home(self):
        box = {"doors": ["m3", "l2", "l4", "r2"], "links": ["m12 l1", "l4 r1", "r4 m1"]}
        game = roll(position(box, caretaker=6, fox="m3", met=["fox"]), "flashlight", "fox")
        play(game, "pick 1, card free, free fox m5")
        assert offers(roll(game, "fox")) == "move fox home, pass"


class TestFreeing:
    def test_the_animal_goes_two_ahead_of_the_caretaker_or_the_players_pass(self):
        assert offers(card(position(caretaker=7, fox="caught"), "free")) == "free fox m5, pass"

    def test_it_goes_to_the_first_free_space_from_there(self):
        game = position(caretaker=7, fox="caught", cat="m5", bat="m6")
        assert offers(card(game, "free")) == "free fox m7, pass"

    def test_the_last_middle_space_will_do(self):
        assert offers(card(position(caretaker=14, fox="caught"), "free")) == "free fox m12, pass"

    def test_with_no_such_space_it_steps_on_from_the_last_and_never_lands_there(self):
        game = position(caretaker=15, fox="caught")
        assert offers(card(game, "free")) == "free fox l1, free fox r1, pass"

    def test_that_step_hops_and_shows_a_door(self):
        game = position(caretaker=14, fox="caught", cat="m12", bat="l1")
        assert offers(card(game, "free")) == "free fox l2, free fox r1, pass"
        assert "child ida" in play(game, "free fox l2").chance_outcomes()

    def test_a_door_in_the_middle_corridor_is_shown_too(self):
        box = {"doors": ["m5", "l2", "l4", "r2"], "links": ["m12 l1", "l4 r1", "r4 m1"]}
        game = card(position(box, caretaker=7, fox="caught"), "free")
        assert "child ida" in play(game, "free fox m5").chance_outcomes()

    @pytest.mark.parametrize("dice", [("fox", "fox"), ("fox", "joker"), ("joker", "fox")])
    def test_its_colour_twice_or_with_a_joker_frees_and_spends_both_dice(self, dice):
        game = roll(position(caretaker=7, fox="caught", cat="m9"), *dice)
        assert is_next_turn(play(game, "free fox m5"))

    @pytest.mark.parametrize("dice", [("fox", "cat"), ("cat", "joker"), ("joker", "joker")])
    def test_other_dice_cannot_free(self, dice):
        assert "free" not in offers(roll(position(caretaker=7, fox="caught"), *dice))

    def test_two_jokers_free_by_the_house_rule(self):
        game = position(TWO_JOKERS, caretaker=7, fox="caught", cat="caught")
        assert {"free fox m5", "free cat m5"} < set(
            roll(game.copy(), "joker", "joker").legal_actions()
        )
        assert "free" not in offers(roll(game, "joker"))

    def test_a_joker_spent_on_a_step_no_longer_frees(self):
        game = roll(position(caretaker=7, fox="caught", cat="m9"), "fox", "joker")
        assert is_next_turn(play(game, "move cat m10"))


class TestEventCards:
    def test_the_first_turn_has_no_card_and_the_second_has(self):
        game = position()
        assert is_white_die(game)
        assert offers(idle(game)) == "pick 1, pick 2, pick 3, pick 4, pick 5, pick 6"

    def test_slots_keep_their_numbers(self):
        game = play(idle(position()), "pick 3, card nothing")
        assert offers(idle(game)) == "pick 1, pick 2, pick 4, pick 5, pick 6"
        assert game.public_state()["slots"] == [1, 2, 4, 5, 6]

    def test_a_card_is_weighted_by_what_is_still_unseen(self):
        game = play(idle(position({"events": {"nothing": 3, "free": 1}})), "pick 1")
        assert game.chance_outcomes() == {"card nothing": 3, "card free": 1}
        play(idle(play(game, "card free")), "pick 4")
        assert game.chance_outcomes() == {"card nothing": 3}

    def test_the_second_row_keeps_the_order_of_picking_and_needs_no_chance(self):
        game = position({"events": {"nothing": 1, "free": 1, "caretaker-1": 1}})
        for slot, kind in [(3, "caretaker-1"), (1, "free"), (2, "nothing")]:
            play(idle(game), f"pick {slot}, card {kind}")
        for row in (["nothing", "caretaker-1", "free"], ["free", "nothing", "caretaker-1"]):
            assert offers(idle(game.copy())) == "pick 1, pick 2, pick 3"
            drawn = [apply(idle(game), f"pick {slot}")[1] for slot in (3, 1, 2)]
            assert drawn == [("card", kind) for kind in row]

    def test_a_single_card_is_still_picked_and_still_a_chance(self):
        game = idle(position({"events": {"nothing": 1}}))
        assert offers(game) == "pick 1"
        assert play(game, "pick 1").chance_outcomes() == {"card nothing": 1}

    def test_caretaker_1_moves_him_once(self):
        game = card(position(), "caretaker-1")
        assert game.caretaker == 1
        assert is_white_die(game)

    def test_caretaker_2_catches_at_each_space(self):
        game = card(position(caretaker=6, fox="m3", cat="m4", bat="m5"), "caretaker-2")
        assert [where(game, a) for a in ("fox", "cat", "bat")] == ["caught", "caught", "m5"]

    def test_advance_1_is_one_step_of_any_animal_and_cannot_free(self):
        game = card(position(caretaker=5, fox="caught", tortoise="home", cat="m4"), "advance-1")
        assert offers(game) == "move bat m2, move cat m5, pass"
        assert is_white_die(play(game, "move cat m5"))

    def test_advance_2_is_two_steps_of_one_animal_each_with_its_hop(self):
        game = card(position(caretaker=5, fox="caught", cat="m2", bat="m4"), "advance-2")
        assert offers(play(game, "move cat m3")) == "move cat m5, pass"
        assert is_white_die(play(game, "move cat m5"))

    def test_advance_2_shows_a_door_on_the_way_and_may_end_at_home(self):
        game = play(card(position(fox="l1"), "advance-2"), "move fox l2, child ida")
        assert offers(game) == "move fox home, pass"

    def test_advance_2_ends_when_its_animal_is_home(self):
        game = card(position(fox="l2", met=["fox"]), "advance-2")
        assert is_white_die(play(game, "move fox home"))

    def test_advance_2_frees_one_animal_instead(self):
        game = card(position(caretaker=7, fox="caught", cat="caught"), "advance-2")
        assert is_white_die(play(game, "free cat m5"))

    def test_passing_gives_up_the_whole_card(self):
        assert is_white_die(play(card(position(), "advance-2"), "pass"))

    def test_free_frees_one_animal_only(self):
        game = card(position(caretaker=7, fox="caught", cat="caught"), "free")
        assert is_white_die(play(game, "free fox m5"))

    @pytest.mark.parametrize("kind", ["free", "nothing"])
    def test_with_nothing_on_offer_play_just_goes_on(self, kind):
        game = card(position(), kind)
        assert is_white_die(game)
        assert (game.caretaker, game.animals) == (0, [0, 0, 0, 0])


class TestDice:
    def test_each_die_is_weighted_by_its_own_faces(self):
        game = position({"white_die": ["fox", "fox", "flashlight"], "blue_die": ["joker"]})
        assert game.chance_outcomes() == {"white fox": 2, "white flashlight": 1}
        assert play(game, "white flashlight").chance_outcomes() == {"blue joker": 1}

    def test_a_useful_white_face_gives_a_choice_before_anything_moves(self):
        assert offers(play(position(), "white fox")) == "keep, roll-blue"

    @pytest.mark.parametrize("face", ["flashlight", "fox", "tortoise", "joker"])
    def test_blue_is_rolled_unasked_when_white_allows_no_move(self, face):
        game = position(caretaker=7, fox="caught", tortoise="home", cat="home", bat="home")
        assert "blue fox" in play(game, f"white {face}").chance_outcomes()
        assert (game.current_player(), game.caretaker) == ("chance", 7)

    def test_keeping_white_pays_for_one_step(self):
        assert is_next_turn(play(roll(position(), "fox"), "move fox m2"))

    def test_two_flashlights_do_nothing(self):
        game = idle(position())
        assert game.caretaker == 0
        assert is_next_turn(game)

    @pytest.mark.parametrize("dice", [("flashlight", "joker"), ("joker", "flashlight")])
    def test_one_flashlight_moves_the_caretaker_and_no_animal(self, dice):
        game = roll(position(), *dice)
        assert game.caretaker == 1
        assert is_next_turn(game)

    def test_the_two_dice_are_spent_in_either_order(self):
        game = roll(position(), "fox", "cat")
        assert offers(game) == "move fox m2, move cat m2, pass"
        assert offers(play(game, "move cat m2")) == "move fox m3, pass"

    def test_a_step_spends_the_colour_before_the_joker(self):
        game = play(roll(position(), "joker", "fox"), "move fox m2")
        assert {action.split()[1] for action in game.legal_actions()[:-1]} == set(ANIMALS)

    def test_a_step_without_its_colour_spends_the_joker(self):
        game = play(roll(position(), "joker", "fox"), "move cat m2")
        assert offers(game) == "move fox m3, pass"

    def test_two_jokers_may_move_two_animals(self):
        game = play(roll(position(), "joker", "joker"), "move cat m2, move bat m3")
        assert is_next_turn(game)

    def test_pass_gives_up_both_dice(self):
        assert is_next_turn(play(roll(position(), "fox", "cat"), "pass"))

    def test_dice_given_up_are_not_kept_for_the_next_card(self):
        assert is_white_die(play(roll(position(), "fox", "cat"), "pass, pick 1, card nothing"))


class TestDealing:
    def test_a_card_lies_in_its_slot_in_whatever_order_they_are_picked(self):
        def cards(slots):
            game, found = position(), {}
            for slot in slots:
                found[slot] = play(idle(game), f"pick {slot}").draw_outcome(Dealer(1))
                apply(game, found[slot])
                if "pass" in game.legal_actions():
                    apply(game, "pass")
            return found

        assert cards([1, 2, 3, 4, 5, 6]) == cards([4, 6, 1, 5, 3, 2])

    def test_each_door_has_its_own_child_whoever_opens_it(self):
        def child(animal, start, door):
            game = roll(position(**{animal: start}), animal)
            return play(game, f"move {animal} {door}").draw_outcome(Dealer(1))

        doors = [("l1", "l2"), ("l3", "l4"), ("r1", "r2"), ("r3", "r4")]
        children = [child("fox", *door) for door in doors]
        assert children == [child("bat", *door) for door in doors]
        assert len(set(children)) == 4

    def test_each_turn_has_its_own_roll(self):
        game, rolls = position({"events": {"nothing": 12}}), set()
        for _ in range(12):
            rolls.add(game.draw_outcome(Dealer(1)))
            card(game, "nothing")
        assert len(rolls) > 2


class TestDifficulty:
    def test_easy_lets_his_first_two_steps_go_by(self):
        game = card(position(options={"difficulty": "easy"}), "caretaker-2")
        assert game.caretaker == 0
        assert roll(game, "flashlight", "fox").caretaker == 1

    @pytest.mark.parametrize(("stairs", "start"), [(4, 2), (1, 1), (0, 0)])
    def test_hard_starts_him_two_up_but_never_past_the_stairs(self, stairs, start):
        assert position({"stairs": stairs}, options={"difficulty": "hard"}).caretaker == start
