"""Readable colours from the shop's one colour, by WCAG's contrast ratio."""

import colorsys

_WHITE, _BLACK = "#ffffff", "#000000"
# The least favourable backgrounds in widget.css that coloured text stands on.
LIGHT, DARK = "#f0f2f5", "#272b33"
READABLE = 4.5


def palette(colour: str) -> dict[str, str]:
    return {
        "brand": colour,
        "on-brand": _WHITE if contrast(colour, _WHITE) >= READABLE else _BLACK,
        "link-light": _readable(colour, LIGHT, 0),
        "link-dark": _readable(colour, DARK, 1),
    }


def contrast(one: str, other: str) -> float:
    darker, lighter = sorted((_luminance(one), _luminance(other)))
    return (lighter + 0.05) / (darker + 0.05)


def _readable(colour: str, background: str, towards: int) -> str:
    """The same hue, made lighter or darker only as far as it must be."""
    hue, lightness, saturation = colorsys.rgb_to_hls(*_shares(colour))
    steps = (colorsys.hls_to_rgb(hue, lightness + (towards - lightness) * n / 20, saturation) for n in range(21))
    shades = ("#" + bytes(round(share * 255) for share in step).hex() for step in steps)
    return next(shade for shade in shades if contrast(shade, background) >= READABLE + 0.5)


def _luminance(colour: str) -> float:
    red, green, blue = (s / 12.92 if s <= 0.04045 else ((s + 0.055) / 1.055) ** 2.4 for s in _shares(colour))
    return float(0.2126 * red + 0.7152 * green + 0.0722 * blue)


def _shares(colour: str) -> list[float]:
    return [channel / 255 for channel in bytes.fromhex(colour[1:])]
