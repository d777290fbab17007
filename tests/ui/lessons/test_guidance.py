"""The table does not pull against a lesson."""

from sandtable.core.decision import DONE
from sandtable.ui.widgets.button import Tone
from tests.ui.lessons.learner import Learner


def test_the_closing_button_is_gold_only_once_the_lesson_wants_it(learner: Learner) -> None:
    learner.take("tutorial", "Three more")
    assert learner.table.prompt.button(DONE).tone is Tone.PLAIN
    while DONE not in (wanted := list(learner.run.script.wanted)):
        learner.play(wanted[0])
    assert learner.table.prompt.button(DONE).tone is Tone.PRIMARY


def test_a_banner_keeps_off_a_ringed_space(learner: Learner) -> None:
    learner.take("tutorial", "Three more")
    table = learner.table
    for space in ("madras_presidency", "jammu_kashmir"):
        table.point_at([space])
        table.say("That is a legal move, but the lesson goes another way. Nothing has changed.")
        assert not table.banner.geometry().contains(table.board.space_point(space))


def test_nobody_is_called_ineligible_in_a_campaign_round(learner: Learner) -> None:
    learner.take("tutorial", "Has anyone won?")
    assert {each.status for each in learner.controller.display.factions} == {"In play"}


def test_a_wrong_prediction_is_explained_and_nothing_gives_the_answer_away(learner) -> None:
    learner.take("bot_example_3", "Where do Tories go next?", game="liberty")
    cursor = learner.match.cursor
    assert not learner.table.pointer.targets
    assert learner.table.prompt.button(DONE).tone is Tone.PLAIN
    learner.play("boston")
    assert learner.table.banner.text.startswith("Boston has no Regulars.")
    assert learner.match.cursor == cursor
