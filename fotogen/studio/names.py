"""Our own names for things. They are data in designs and code, and are translated only as they are shown."""

# Each word of this text is one name; an underscore stands for a space.
_NAMES = """
    aquarium fishing safari board boards lake lakes photo photos sheets small large plus green blue red
    yellow purple orange water rock fish open surface shallow midway deep lion zebra giraffe elephant hippo
    monkey rhino crocodile flamingo one two three one-fish two-fish three-fish one-colour two-colour
    three-colour fair playable line row rows column columns cells neighbours mirrors never easiest hardest
    deviation top bottom left right middle best simple careless round turn level camera table leaflet cameras
    dice stickers dice-key parts key seating worksheets solutions marks plan animals guide scores Handicaps
    Seat Wins Fish cover a_folder the_design the_class_list easy medium hard
"""
NAMES = frozenset(name.replace("_", " ") for name in _NAMES.split())
# Those that are counted where no noun is spelt out.
NOUNS = ("different board", "different lake", "board", "lake", "photo")
