"""The icons. Each is one outline on a grid of 24 by 24, drawn in the colour of the text round it."""

from django.utils.html import format_html
from django.utils.safestring import SafeString


def _circle(x: float, y: float, radius: float) -> str:
    return f"M{x - radius:g} {y:g}a{radius:g} {radius:g} 0 1 0 {2 * radius:g} 0a{radius:g} {radius:g} 0 1 0 {-2 * radius:g} 0"


_RING = _circle(12, 12, 9)

OUTLINES = {
    "back": "M15 5l-7 7 7 7",
    "again": "M4 4v5h5M4.5 9A8 8 0 1 1 4 13",
    "bell": "M4 17h16l-2-3v-4a6 6 0 0 0-12 0v4zM10 21h4",
    "bolt": "M13 3L5 14h6l-1 7 9-11h-6z",
    "book": "M12 7c-2-2-5-2.5-9-2v13c4-.5 7 0 9 2 2-2 5-2.5 9-2V5c-4-.5-7 0-9 2v13",
    "calendar": "M6 5h12a2 2 0 0 1 2 2v12a2 2 0 0 1-2 2H6a2 2 0 0 1-2-2V7a2 2 0 0 1 2-2zM4 10h16M8 3v4M16 3v4",
    "card": "M7 3h10a2 2 0 0 1 2 2v14a2 2 0 0 1-2 2H7a2 2 0 0 1-2-2V5a2 2 0 0 1 2-2zM12 8l3 4-3 4-3-4z",
    "chart": "M5 20v-6M12 20V9M19 20V4",
    "check": "M5 13l4.5 4.5L19 7",
    "chip": f"{_RING}{_circle(12, 12, 4.5)}M12 3v4M12 17v4M3 12h4M17 12h4",
    "clock": f"{_RING}M12 7v5l3 2",
    "close": "M5 5l14 14M19 5L5 19",
    "cross": "M7 7l10 10M17 7L7 17",
    "deal": "M11 3h8a2 2 0 0 1 2 2v12a2 2 0 0 1-2 2h-8a2 2 0 0 1-2-2V5a2 2 0 0 1 2-2zM15 8.5l2 2.5-2 2.5-2-2.5zM5.5 7L2.5 8l3.5 13",
    "down": "M5 9l7 7 7-7",
    "download": "M12 4v11M7 11l5 5 5-5M5 20h14",
    "eye": f"M2 12c5-9 15-9 20 0-5 9-15 9-20 0z{_circle(12, 12, 2.5)}",
    "flag": "M5 21V4h14l-3 4.5 3 4.5H5",
    "flame": "M12 3c1 4 7 6 7 11.5a7 6.5 0 0 1-14 0c0-2 1-4 2.5-5 .3 1.5 1 2.2 2 2.5C9 8 10 5 12 3z",
    "help": f"{_RING}M9.5 9.5a2.5 2.5 0 1 1 4 2c-1 .7-1.5 1.2-1.5 2M12 17v.1",
    "info": f"{_RING}M12 11v5M12 7.5v.1",
    "key": f"{_circle(8, 16, 4.5)}M11.5 12.5L20 4M16.5 7.5l3 3",
    "language": f"{_RING}M3 12h18M12 3c-5 5-5 13 0 18 5-5 5-13 0-18",
    "learn": f"{_circle(5.5, 19, 2.5)}{_circle(18.5, 5, 2.5)}M8 19h8.5a3.5 3.5 0 0 0 0-7h-9a3.5 3.5 0 0 1 0-7H16",
    "library": "M3 8l9-5 9 5-9 5zM3 12.5l9 5 9-5M3 16.5l9 5 9-5",
    "me": f"{_circle(12, 7.5, 4)}M4 21c.5-8 15.5-8 16 0",
    "next": "M9 5l7 7-7 7",
    "people": f"{_circle(9, 8, 3.5)}M2.5 20c.5-7 12.5-7 13 0M16 4.5c3.5 1 3.5 6 0 7M18.5 15c2 1 3 3 3 5",
    "play": "M7 4l13 8-13 8z",
    "plus": "M12 5v14M5 12h14",
    "practise": f"{_RING}{_circle(12, 12, 4.5)}M12 12v.1",
    "print": "M7 8V3h10v5M7 17H3V8h18v9h-4M7 13h10v8H7z",
    "rules": "M5 19V5a2 2 0 0 1 2-2h12v14H7a2 2 0 0 0 0 4h12M9 7.5h6M9 11.5h4",
    "search": f"{_circle(10.5, 10.5, 6.5)}M15.5 15.5L21 21",
    "settings": f"M3 7h9M18 7h3M3 17h3M12 17h9{_circle(15, 7, 3)}{_circle(9, 17, 3)}",
    "sign-out": "M10 4H5v16h5M10 12h11M17 8l4 4-4 4",
    "star": "M12 3l2.8 5.8 6.2.9-4.5 4.4 1.1 6.3-5.6-3-5.6 3 1.1-6.3L3 9.7l6.2-.9z",
    "swap": "M4 8h16l-4-4M20 16H4l4 4",
    "target": f"{_circle(12, 12, 7)}M12 2v6M12 16v6M2 12h6M16 12h6",
    "trophy": "M7 4h10v6a5 5 0 0 1-10 0zM7 6H3c0 4 2 5 4 5M17 6h4c0 4-2 5-4 5M12 15v5M8 20h8",
    "warning": "M12 4l10 16H2zM12 10v4M12 17v.1",
}


def draw_icon(name: str) -> SafeString:
    """A screen reader passes over it, so it needs words beside it or a label on its button."""
    return format_html('<svg class="icon" viewBox="0 0 24 24" aria-hidden="true"><path d="{}"/></svg>', OUTLINES[name])
