"""The charts of a simulation."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterable, Mapping
from typing import TYPE_CHECKING, Any, Protocol, TypeVar

from .._base import language
from .._i18n import Phrase, say
from .._registry import GAMES, game_spec
from ..bots import Estimate, estimate, share_interval
from ._means import Dot, Scale, draw
from ._rows import Rows
from ._style import BLUE, INK, axis_title, blank, literal

if TYPE_CHECKING:
    import plotly.graph_objects as go

K = TypeVar("K")

_MOST_SUPERNOVAS = 3  # the last bar takes in all that are higher


class _DataFrame(Protocol):
    def to_dict(self, *args: Any, **options: Any) -> Any: ...


Table = Iterable[Mapping[str, Any]] | _DataFrame


def places(rows: Table, *, lang: str | None = None) -> go.Figure:
    """Each bot's mean place, best first."""
    return _by_bot(Rows(rows), "place", language(lang))


def points(rows: Table, *, lang: str | None = None) -> go.Figure:
    """Each bot's mean points in a deal of Zheng Fen, best first."""
    read = Rows(rows)
    read.require([game for game in GAMES if game_spec(game).points_per_deal], "points")
    return _by_bot(read, "points", language(lang))


def card_worth(rows: Table, *, lang: str | None = None) -> go.Figure:
    """How hands did with and without a wild, H or He; in Zheng Fen, with and without a joker."""
    read, lang = Rows(rows), language(lang)
    scale = _scale(read, "points" if read.spec.points_per_deal else "place")
    dots = []
    for card in read.spec.charted_cards:
        means = _means(read, scale, [count > 0 for count in read.numbers(card.column)])
        for held, label in ((True, card.with_label), (False, card.without_label)):
            if held in means:
                dots.append(Dot(label.say(lang), means[held], baseline=not held))
    return draw(dots, scale, read.spec.worth_title.say(lang), _subtitle(read, lang), lang)


def supernovas(rows: Table, *, lang: str | None = None) -> go.Figure:
    """The share of Genso Fugo deals with no supernova, with one, with two, and with more."""
    read, lang = Rows(rows), language(lang)
    read.require(["genso"], "supernovas")
    counts = [min(count, _MOST_SUPERNOVAS) for count in read.numbers("supernovas")]
    shares = [counts.count(bar) / len(counts) for bar in range(_MOST_SUPERNOVAS + 1)]
    intervals = [share_interval(share, len(set(read.shuffles))) for share in shares]
    labels = [*map(str, range(_MOST_SUPERNOVAS)), say("charts.or_more", lang, n=_MOST_SUPERNOVAS)]

    title = say("charts.supernova_title", lang, share=f"{1 - shares[0]:.0%}")
    figure = blank(title, _subtitle(read, lang), height=320)
    figure.add_bar(
        x=labels,
        y=shares,
        marker_color=BLUE,
        error_y={
            "array": [high - share for share, (_, high) in zip(shares, intervals, strict=True)],
            "arrayminus": [share - low for share, (low, _) in zip(shares, intervals, strict=True)],
            "color": INK,
        },
        hovertext=[say("charts.interval", lang, low=low, high=high) for low, high in intervals],
        hoverinfo="text",
    )
    for bar, (share, (_, high)) in enumerate(zip(shares, intervals, strict=True)):
        figure.add_annotation(x=bar, y=high, text=f"{share:.1%}", yanchor="bottom", showarrow=False)
    figure.update_xaxes(
        title_text=axis_title(say("charts.supernova_axis", lang)), type="category", showgrid=False
    )
    figure.update_yaxes(
        title_text=say("charts.share_axis", lang), tickformat=".0%", rangemode="tozero"
    )
    return figure


def _by_bot(rows: Rows, column: str, lang: str) -> go.Figure:
    scale = _scale(rows, column)
    means = _means(rows, scale, rows.texts("bot"))
    ranked = sorted(means, key=lambda bot: means[bot].mean, reverse=column == "points")
    dots = [Dot(literal(bot), means[bot]) for bot in ranked]
    return draw(dots, scale, say(f"charts.{column}_title", lang), _subtitle(rows, lang), lang)


def _scale(rows: Rows, column: str) -> Scale:
    return Scale(column, rows.seats, rows.spec.points_per_deal)


def _means(rows: Rows, scale: Scale, keys: list[K]) -> dict[K, Estimate]:
    samples = defaultdict(list)
    values = rows.numbers(scale.column, *scale.limits)
    for key, shuffle, value in zip(keys, rows.shuffles, values, strict=True):
        samples[key].append((shuffle, value))
    return {key: estimate(pairs) for key, pairs in samples.items()}


def _subtitle(rows: Rows, lang: str) -> str:
    played = Phrase("charts.played", game=rows.spec.title, count=rows.deals)
    key = "charts.subtitle" if len(set(rows.shuffles)) > 1 else "charts.one_shuffle"
    return say(key, lang, played=played, seats=rows.seats)
