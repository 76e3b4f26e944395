"""Colours, written as #rrggbb."""


def channels(colour: str) -> tuple[int, int, int]:
    return int(colour[1:3], 16), int(colour[3:5], 16), int(colour[5:7], 16)


def mix(colour: str, other: str, share: float) -> str:
    """The colour moved a share of the way to the other."""
    pairs = zip(channels(colour), channels(other), strict=True)
    return "#" + "".join(f"{round(start + (end - start) * share):02x}" for start, end in pairs)


def is_dark(colour: str) -> bool:
    red, green, blue = channels(colour)
    return 0.3 * red + 0.6 * green + 0.1 * blue < 130
