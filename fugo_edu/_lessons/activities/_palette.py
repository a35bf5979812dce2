"""Colours that colour-blind readers can tell apart, and the ink that reads on each."""

from collections.abc import Sequence

# Both scales darken steadily, so they also read in greyscale. The first follows viridis.
MEASURED = ("#fdf3a6", "#a0da39", "#4ac16d", "#1fa187", "#277f8e", "#365c8d", "#46327e")
# Card rank has a scale of its own, so that it is not taken for a measurement.
INVENTED = ("#fff1e0", "#fdc692", "#f68d45", "#cf5310", "#7f2704")
# Blue below zero and red above it, from ColorBrewer's RdBu.
DIVERGING = ("#2166ac", "#67a9cf", "#d1e5f0", "#f7f7f7", "#fddbc7", "#ef8a62", "#b2182b")
# Zero has no place on a logarithmic scale.
ZERO = "#ffffff"
# For a teacher's own categories, the most distinct first. Okabe and Ito's, then Paul Tol's.
OWN_CLASSES = (
    *("#e69f00", "#56b4e9", "#332288", "#f0e442", "#009e73", "#882255"),
    *("#ffaabb", "#0072b2", "#d55e00", "#bbe8ff", "#555555", "#aaaa00"),
)

# From the palettes of Okabe and Ito, and of Paul Tol. Every cell also names its class in words.
CLASSES = {
    "category": {
        "hydrogen": "#f0e442",
        "alkali_metal": "#ee8866",
        "alkaline_earth_metal": "#eedd88",
        "transition_metal": "#77aadd",
        "lanthanoid": "#ffaabb",
        "actinoid": "#882255",
        "other_metal": "#99ddff",
        "metalloid": "#aaaa00",
        "other_nonmetal": "#44bb99",
        "halogen": "#117733",
        "noble_gas": "#332288",
        "unknown": "#dddddd",
    },
    "block": {"s": "#e69f00", "p": "#f0e442", "d": "#56b4e9", "f": "#332288"},
    "state": {"solid": "#e3d9c6", "liquid": "#0072b2", "gas": "#e69f00"},
    "radioactivity": {"stable": "#bbe8ff", "long_lived": "#f0e442", "radioactive": "#882255"},
    "discovery": {"ancient": "#f0e442", "known": "#56b4e9", "recent": "#332288"},
    "origin": {
        "big_bang": "#332288",
        "cosmic_rays": "#ffaabb",
        "low_mass_stars": "#f0e442",
        "massive_stars": "#56b4e9",
        "white_dwarfs": "#117733",
        "neutron_stars": "#e69f00",
        "decay": "#882255",
        "synthetic": "#dddddd",
    },
}


def shade(scale: Sequence[str], share: float) -> str:
    """The colour at ``share``, from 0 to 1, of the way along a scale."""
    place = share * (len(scale) - 1)
    step = min(int(place), len(scale) - 2)
    ends = zip(_channels(scale[step]), _channels(scale[step + 1]), strict=True)
    return "#" + bytes(round(a + (b - a) * (place - step)) for a, b in ends).hex()


def ink_on(fill: str) -> str:
    """The better of pure black and pure white has a contrast of at least 4.58 on any colour."""
    red, green, blue = (
        c / 255 / 12.92 if c <= 10 else ((c / 255 + 0.055) / 1.055) ** 2.4 for c in _channels(fill)
    )
    return "#000" if 0.2126 * red + 0.7152 * green + 0.0722 * blue > 0.179 else "#fff"


def _channels(color: str) -> bytes:
    return bytes.fromhex(color[1:])
