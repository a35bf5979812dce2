from playwright.sync_api import expect

from tests.browser.moves import (
    IMPORTS,
    button,
    card,
    expect_field,
    follow_hints_to_the_end,
    hand,
    move,
)

MATCH = f"""{IMPORTS}
hands = ["3H 3S 9S 9H QS QH KD 10D 5D * **", "4C 4D 6C", "7C 8D JH"]
match = zhengfen.Game.from_hands(hands, seed=3, rules=zhengfen.Rules(target=60))
table = GameTable(match, bot="easy", pace=0)
table"""


def pick(table, cards):
    for name in cards.split():
        card(table, name).click()


def test_a_match_by_clicks_with_a_joker_and_a_special(lab):
    table = lab.open(MATCH).run()
    pick(table, "3H 3S")
    move(table, "play")
    expect_field(table, "4D 4C")
    expect(table.locator('[data-rung="9"]')).to_have_attribute("data-mark", "stronger")
    expect(table.locator('[data-rung="3"]')).to_have_attribute("data-mark", "weaker")
    expect(button(table, "pass")).to_be_enabled()
    pick(table, "KD 10D 5D")
    expect(table.locator("[data-verdict]")).to_contain_text("a special beats every ordinary play")
    move(table, "play")
    expect(table.locator("[data-captured]").first).to_have_attribute("data-captured", "25")

    pick(table, "9S 9H QS QH *")
    expect(button(table, "reading")).to_have_text(["a full house of 9s", "a full house of queens"])
    expect(button(table, "play")).to_be_disabled()
    button(table, "reading").last.click()
    expect(button(table, "play")).to_be_enabled()
    pick(table, "QS QH")  # now the joker can only be a 9, and becomes one by itself
    expect(table.locator("[data-verdict]")).to_contain_text("a triple of 9s")
    move(table, "play")
    assert "9S 9H *=9" in lab.python("match.record()['deals'][0]['moves']")

    follow_hints_to_the_end(table)
    while button(table, "next-deal").count():
        move(table, "next-deal")
        follow_hints_to_the_end(table)
    expect(table.locator(".fg-winner")).to_be_visible()
    totals = list(map(int, table.locator(".fg-standings li b").all_inner_texts()))
    assert totals == sorted(lab.python("match.totals"), reverse=True)
    assert totals[0] >= 60


def test_the_start_screen_keyboard_and_a_restart(lab):
    table = lab.open(IMPORTS + "table = GameTable(pace=0)\ntable").run()
    button(table, "game-zhengfen").click()
    button(table, "remove-seat").last.click()
    table.locator('[name="target"]').fill("１００")
    table.locator('[name="player-1"]').select_option("hard")
    button(table, "start").press("Enter")
    expect(button(table, "hint")).to_be_enabled()
    expect(table.locator("[data-card]").first).to_be_focused()
    lab.page.keyboard.press("End")
    lab.page.keyboard.press("Space")
    expect(table.locator("[data-card]").last).to_have_attribute("aria-pressed", "true")
    held = hand(table)
    assert len(held) == 18
    lab.restart_kernel()
    lab.run()
    button(table, "resume").click()
    expect(table).to_contain_text("Race to 100")
    assert hand(table) == held


def test_replaying_a_deal_with_the_coach_and_playing_on(lab):
    played = f"""{IMPORTS}
game = genso.Game.from_hands(["Li Na K", "Be", "Mg", "Ca"])
for move in ("Li", "Be", "Mg", "Ca"):
    game.play(move)
table = GameTable(game, pace=0)
table"""
    table = lab.open(played).run()
    button(table, "replay").click()
    expect(table.locator("[data-token]")).to_have_count(6)
    button(table, "next").dblclick()
    expect_field(table, "Be")
    table.locator("[type=range]").press("End")
    expect(table.locator("[data-token]")).to_have_text(["Na", "K"])
    button(table, "moment").click()
    expect(table.locator('[data-token][data-better="true"]')).to_have_text(["Li", "Na", "K"])
    button(table, "play-on").click()
    pick(table, "Li Na K")
    move(table, "play")
    expect(table.locator(".fg-results")).to_be_visible()
    assert lab.python("[table.game.result.order[0], game.result.order[0]]") == [0, 1]
