import json
import os
import signal

from playwright.sync_api import expect

from tests.browser.moves import (
    IMPORTS,
    button,
    card,
    cell,
    expect_field,
    follow_hints_to_the_end,
    hand,
    move,
    my_turn_or_results,
)

PREPARED = f"""{IMPORTS}
hands = ["Li Be B * K", "Na Mg S", "N O Cl", "Ca Ar P"]
game = genso.Game.from_hands(hands, seed=7, rules=genso.Rules(deck="first_20"))
table = GameTable(game, bot="easy", pace=0)
table"""


def test_two_deals_by_clicks_with_a_wild_a_supernova_and_the_exchange(lab):
    lab.page.emulate_media(reduced_motion="no-preference")
    table = lab.open(PREPARED).run()
    expect(button(table, "pass")).to_be_disabled()
    expect(button(table, "play")).to_be_disabled()
    card(table, "Li").click()
    card(table, "B").click()
    expect(table.locator("[data-verdict]")).to_contain_text("Li B is not a play")
    expect(button(table, "play")).to_be_disabled()
    cell(table, "Be").click()
    card(table, "*").click()
    expect(table.locator("[data-declarable]")).to_have_text(["2 He", "6 C"])
    cell(table, "C").click()
    expect(table.locator("[data-verdict]")).to_contain_text("Li Be B C (wild) can be led")
    move(table, "play")
    expect(table.locator(".fg-burst")).to_contain_text("Supernova")
    assert lab.python("game.supernova")
    follow_hints_to_the_end(table)
    expect(table.locator("[data-title]")).to_have_text(["Tycoon", "Rich", "Poor", "Pauper"])
    assert lab.python("game.result.order[0]") == 0

    move(table, "next-deal")
    given = hand(table)[:2]
    for name in given:
        card(table, name).click()
    expect(button(table, "play")).to_have_text("Give")
    move(table, "play")
    assert my_turn_or_results(table)
    assert not set(given) & set(hand(table))
    expect(table.locator(".fg-new")).to_have_count(2)
    follow_hints_to_the_end(table)
    totals = table.locator(".fg-standings b").all_inner_texts()
    assert list(map(int, totals)) == sorted(lab.python("game.standings"))
    assert lab.python("len(game.results)") == 2


def test_a_wild_enlarges_a_narrow_table_until_it_is_declared(lab):
    table = lab.open(PREPARED).run()
    hydrogen = cell(table, "H")
    lab.python(after="table.layout.width = '380px'")
    expect(button(table, "zoom")).to_be_visible()
    assert hydrogen.bounding_box()["width"] < 24
    card(table, "*").click()
    expect(cell(table, "C")).to_have_attribute("data-declarable", "true")
    assert hydrogen.bounding_box()["width"] > 30
    cell(table, "C").click()
    expect(button(table, "play")).to_be_enabled()
    assert hydrogen.bounding_box()["width"] < 24


def test_a_deal_by_keyboard_alone(lab):
    table = lab.open(PREPARED, "# must survive").run()
    keys = lab.page.keyboard

    def tab_to(target, key="Tab"):
        for _ in range(40):
            if target.evaluate_all("all => all.includes(document.activeElement)"):
                return
            keys.press(key)
        raise AssertionError(f"{key} does not reach {target}")

    tab_to(table.locator("[data-card]"))
    for key in ["x", "d", "d"]:  # JupyterLab's ways to delete a cell
        keys.press(key)
    assert hand(table) == ["Li", "K", "Be", "B", "*"]
    for key in [
        "Space",
        "ArrowRight",
        "ArrowRight",
        "Enter",
        "ArrowRight",
        "Space",
        "End",
        "Space",
    ]:
        keys.press(key)
    keys.press("Shift+Tab")
    expect(cell(table, "H")).to_be_focused()
    for key in ["ArrowDown", "ArrowRight", "ArrowRight", "ArrowRight", "Enter"]:
        keys.press(key)
    expect(button(table, "play")).to_be_enabled()
    tab_to(button(table, "play"))
    keys.press("Enter")
    expect(card(table, "K")).to_be_focused()
    expect(table.locator("[aria-live]")).to_contain_text("The field clears")
    keys.press("Space")
    expect(button(table, "play")).to_be_enabled()
    tab_to(button(table, "play"))
    keys.press("Enter")
    expect(table.get_by_text("Deal 1: results")).to_be_focused()
    tab_to(button(table, "next-deal"))
    keys.press("Enter")
    expect(button(table, "play")).to_have_text("Give")
    tab_to(button(table, "menu"), "Shift+Tab")
    keys.press("Enter")
    expect(button(table, "close-menu")).to_be_focused()
    keys.press("Escape")
    expect(button(table, "menu")).to_be_focused()
    expect(lab.page.locator(".jp-Notebook .jp-Cell")).to_have_count(2)


def test_a_reload_a_restart_and_a_crash_lose_nothing(lab):
    table = lab.open(IMPORTS + "table = GameTable(pace=0)\ntable").run()
    table.locator('[name="seed"]').fill("11")
    button(table, "start").click()
    for _ in range(2):
        my_turn_or_results(table)
        move(table, "pass")
    my_turn_or_results(table)
    held, record = hand(table), lab.python("table.game.record()")
    assert record["seed"] == 11

    lab.reload()
    expect(button(table, "pass")).to_be_enabled()
    assert hand(table) == held
    move(table, "undo")
    move(table, "pass")
    my_turn_or_results(table)
    assert lab.python("table.game.record()") == record

    def crash():
        os.kill(lab.python("__import__('os').getpid()"), getattr(signal, "SIGKILL", signal.SIGTERM))
        lab.page.locator(".jp-Dialog button").click()

    for lose_kernel in (lab.restart_kernel, crash):
        lose_kernel()
        expect(table.locator('[data-banner="kernel"]')).to_contain_text("Run all cells again")
        lab.wait_for_kernel()
        lab.run()
        button(table, "resume").click()
        expect(button(table, "pass")).to_be_enabled()
        assert hand(table) == held
        assert lab.python("table.game.record()") == record


def test_people_share_a_device_behind_a_curtain_and_names_stay_text(lab):
    name = "<img src=x onerror=alert(1)>"
    table = lab.open(IMPORTS + "table = GameTable(pace=0)\ntable").run()
    for seat in range(5):
        table.locator(f'[name="player-{seat}"]').select_option("human")
        table.locator(f'[name="name-{seat}"]').fill(f"{name} {seat}")
    button(table, "start").click()
    for _ in range(2):
        expect(button(table, "lift")).to_be_visible()
        seat = lab.python("table.game.turn")
        expect(table.locator("[data-curtain]")).to_contain_text(f"{name} {seat}")
        expect(table.locator("[data-card], [data-held]")).to_have_count(0)
        button(table, "lift").click()
        expect(button(table, "hint")).to_be_enabled()
        assert sorted(hand(table)) == lab.python(f"sorted(map(str, table.game.view({seat}).hand))")
        if button(table, "pass").is_enabled():
            move(table, "pass")
        else:
            card(table, "Li").click()
            expect(button(table, "play")).to_be_enabled()
            button(table, "play").press("Enter")
            expect(table.locator("[data-curtain] strong")).to_be_focused()
            lab.page.keyboard.press("Enter")  # pressed twice by accident
    expect(table.locator("img")).to_have_count(0)


def test_predicting_sorting_moves_from_python_and_a_record_round_trip(lab, tmp_path):
    table = lab.open(PREPARED.replace("pace=0", "humans=[1], pace=10, marks='predict'")).run()
    lab.python(after="game.play('K')")
    expect_field(table, "K")
    expect(cell(table, "Mg")).to_have_attribute("data-mark", "none")
    button(table, "reveal").click()
    expect(cell(table, "Mg")).to_have_attribute("data-mark", "stronger")
    expect(card(table, "Na")).to_have_attribute("data-unusable", "true")

    button(table, "menu").click()
    with lab.page.expect_download() as download:
        button(table, "download").click()
    text = download.value.path().read_text()
    assert json.loads(text)["deals"][0]["moves"] == ["K"]
    button(table, "stop").click()
    expect(table).to_contain_text("Stopped early")
    button(table, "menu").click()
    button(table, "leave").click()
    path = tmp_path / "record.json"
    for data, cause in [(text[:90], "cut short"), (text + " " * 6_000_000, "too large")]:
        path.write_text(data)
        table.locator("[type=file]").set_input_files(path)
        expect(table.locator('[data-banner="problem"]')).to_contain_text(cause)
    path.write_text(text, encoding="utf-8-sig", newline="\r\n")
    table.locator("[type=file]").set_input_files(path)
    expect_field(table, "K")

    lab.python(
        after="table.game.stop(); table.game.next_deal(hands=['H Li', 'Ne Na', 'B C', 'N O'])"
    )
    expect(table.locator("[data-card] .fg-face-symbol")).to_have_text(["Na", "Ne"])
    button(table, "sort").click()
    expect(table.locator("[data-card] .fg-face-symbol")).to_have_text(["Ne", "Na"])


def test_a_double_click_is_one_request_and_a_failed_bot_move_is_tried_again(lab):
    flaky = f"""{IMPORTS}from fugo_edu._session import BOTS
failures = [RuntimeError("once")]
def bot(view):
    if failures:
        raise failures.pop()
    return bots.easy(view)
BOTS["easy"] = bot
GameTable(genso.Game.from_hands(["Li Rn", "Be O", "K Ca", "Na Rb"]), bot="easy", pace=0)"""
    table = lab.open(flaky).run()
    card(table, "Li").click()
    move(table, "play")
    expect(table.locator('[data-banner="problem"]')).to_contain_text("RuntimeError: once")
    assert my_turn_or_results(table)
    button(table, "undo").evaluate("undo => { undo.click(); undo.click() }")
    expect(card(table, "Li")).to_be_visible()
    lab.python()
    expect(table.locator("[data-banner]")).to_have_count(0)


def test_two_views_share_one_game_and_bots_move_once(lab):
    first = lab.open(PREPARED + "\ndisplay(table, table)").run()
    second = lab.page.locator(".fg").last
    card(second, "Li").click()
    move(second, "play")
    assert my_turn_or_results(first)
    assert hand(first) == hand(second) == ["K", "Be", "B", "*"]
    assert lab.python("game.record()['deals'][0]['moves']") == ["Li", "Na", "N", "P"]
    expect(lab.page.locator("[data-banner]")).to_have_count(0)


def test_a_table_that_was_cleared_away_sends_nothing(lab):
    table = lab.open(PREPARED).run()
    hint = button(table, "hint").element_handle()
    lab.python(after="heard = []; table.on_msg(lambda _, sent, __: heard.append(sent['type']))")
    lab.command("notebook:clear-all-cell-outputs")
    expect(table).to_have_count(0)
    hint.evaluate("button => button.click()")  # stands for a clock that ticks late
    lab.page.wait_for_timeout(300)
    assert "hint" not in lab.python("heard")
