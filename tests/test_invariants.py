"""What must hold wherever features meet, on seeded histories of a class's changes and for every option."""

import csv
import hashlib
import io
import json
import random
import shutil
from collections import Counter
from functools import cache
from pathlib import Path

import pypdfium2
import pytest
from lettering import font
from measuring import texts
from pictures import photograph, saved
from support import THOROUGH, generated

import fotogen
from fotogen import games
from fotogen.api.kits import request_for
from fotogen.drawing.scene import Drawing
from fotogen.drawing.svg import to_svg
from fotogen.exporters.kits import imposed

NAMES = [
    first + last for first in ("Ad", "Be", "Ci", "Do", "El", "Fe") for last in ("lia", "mar", "nko", "rut")
]
# A letter that only the tests' font has.
FONT, RARE = "rare.ttf", "\u4e00"
HISTORIES = 60 if THOROUGH else 6
KITS = [(game, kit) for game in games.NAMES for kit in ("easy", "full", "worksheet")]


@pytest.fixture(autouse=True)
def _font(_in_an_empty_folder):
    font(FONT, {RARE: 500})


def pieces(design, **options):
    """How often the kit has each piece, by its component, owner and picture."""
    request = request_for(fotogen.read(design), options)
    names = {player.key: player.name for player in request.plan.roster.players}
    picture = cache(lambda side: hashlib.sha256(to_svg(Drawing(1, 1, side.draw()))).digest())
    sheets, context = imposed(request)
    context.card_pages.append(1)
    return Counter(
        (slot.component.name, names.get(piece.owner), *(picture(s) for s in (piece.front, piece.back) if s))
        for sheet in sheets
        for slot in sheet.slots
        for piece in [slot.piece]
    )


def pixels(pdf, pages):
    document = pypdfium2.PdfDocument(Path(pdf).read_bytes())
    return [document[page - 1].render(scale=0.7).to_pil().tobytes() for page in pages]


def seats_of(said):
    return {seat["name"]: seat | {"table": t["number"]} for t in said["tables"] for seat in t["seats"]}


def assert_the_shares_are_the_checkers(said, kit):
    """Each table's items are validated as a design of their own."""
    design = json.loads(Path(said["design"]).read_bytes())
    for table in (each for each in said["tables"] if len(each["seats"]) > 1):
        seats, shares = table["seats"], [seat["share"] for seat in table["seats"]]
        if kit == "worksheet":
            assert said["even"] is None and shares == [None] * len(seats)
            continue
        assert sum(shares) == pytest.approx(1) and table["even"] is not False
        if said["game"] == "fishing":
            lakes = [
                next(each for each in design["sheets"] if each["name"] == seat["item"]) for seat in seats
            ]
            alone = {**design, "print": {}, "sheets": lakes}
            assert fotogen.simulate(alone, 1, players=len(seats)).as_dict()["exact_shares"] == pytest.approx(
                shares
            )
        elif said["game"] == "aquarium" and table["gap"] is not None:
            levels = {seat["level"] for seat in seats}
            sides = ["green", "blue"] if levels == {None} else [(levels - {None}).pop()]
            cameras = {seat["camera"] for seat in seats} - {None} or {"small", "large"}
            names = [f"{side} {seat['item'].split()[1]}" for side in sides for seat in seats]
            boards = [next(each for each in design["boards"] if each["name"] == name) for name in names]
            report = fotogen.validate({**design, "print": {}, "tables": [len(seats)], "boards": boards})
            assert not [each for each in report.findings if each.rule not in ("ladder", "twins")]
            cases = [each for each in report.measurements["shares"] if each["camera"] in cameras]
            how = "passed" if table["passing"] else "kept"
            worst = max(abs(share - 1 / len(seats)) for each in cases for share in each[how])
            assert table["gap"] == pytest.approx(100 * worst)
            assert any(each[how] == pytest.approx(shares) for each in cases)


class History:
    """A teacher's list, and the changes that she makes to it."""

    def __init__(self, number):
        self.dice = dice = random.Random(number)
        self.game, self.kit = KITS[number % len(KITS)]
        self.unused = dice.sample(NAMES, len(NAMES))
        self.rows = [self.child() for _ in range(dice.randint(3, 9))]
        self.flags = ["--kit", self.kit, *(["--weeks", 2] if self.kit == "worksheet" and number % 2 else [])]
        if self.game != "fishing" and dice.random() < 0.4:
            self.flags += ["--words", "the, they, then, them, there" + ", that" * (self.game == "safari")]
        self.flags += dice.choice([[], ["--keep-names"], ["--table-size", 3], ["--language", "de"]])
        self.font = {"font": FONT} if dice.random() < 0.3 else {}
        if self.font:
            self.rows[0]["name"] += RARE

    def child(self):
        return {"name": self.unused.pop(), "level": "", "table": "", "camera": "", "id": ""}

    def change(self, seats):
        """Returns the names of those whose pages may change."""
        row, sizes = self.dice.choice(self.rows[1:]), Counter(seat["table"] for seat in seats.values())
        kind = self.dice.choice(["join", "join", "leave", "rename", "level", "camera", "move"])
        others = [table for table, size in sizes.items() if size < 5 and table != seats[row["name"]]["table"]]
        if kind == "leave" and len(self.rows) > 3:
            self.rows.remove(row)
            return set()
        if kind == "rename":
            row["name"] += " Roth"
        elif kind == "level":
            row["level"] = "" if row["level"] else "blue"
        elif kind == "camera":
            row["camera"] = "" if row["camera"] else "large"
        elif kind == "move" and others:
            row["table"] = str(self.dice.choice(others))
        else:
            self.rows.insert(self.dice.randrange(1, len(self.rows)), row := self.child())
        return {row["name"]}

    def write(self, path, columns):
        with Path(path).open("w", encoding="utf-8", newline="") as file:
            writer = csv.DictWriter(file, columns, extrasaction="ignore")
            writer.writeheader()
            writer.writerows(self.rows)


@pytest.mark.parametrize("number", range(HISTORIES))
def test_a_change_reaches_just_the_pages_that_it_is_about(cli, number):
    history, columns = History(number), ["name", "level", "table", "camera"]
    game, files = history.game, [word for key, path in history.font.items() for word in (f"--{key}", path)]
    history.write("list.csv", columns)
    said = cli("generate", game, "--names", "list.csv", "--seed", 0, "--json", *history.flags, *files).json
    had = pieces(said["design"], **history.font)
    for step in range(1, 5):
        before, seats, is_in_place = said, seats_of(said), history.dice.random() < 0.5
        rows = {
            row["name"]: row
            for row in csv.DictReader(io.StringIO(Path(said["class"]).read_text("utf-8-sig")))
        }
        for row in history.rows:
            row |= rows[row["name"]] | ({} if is_in_place else {"table": ""})
        concerned = history.change(seats)
        history.write(said["class"] if is_in_place else "list.csv", columns + ["id"] * is_in_place)
        listed = [] if is_in_place else ["--names", "list.csv"]
        result = cli("generate", game, "--from", said["design"], *listed, "--seed", step, "--json", *files)
        assert result.status == 0, result.err
        said, now = result.json, seats_of(result.json)
        assert now.keys() == {row["name"] for row in history.rows} and "fair" in said["verdict"]
        assert ("--keep-names" in history.flags) == any(
            name in Path(said["design"]).read_text("utf-8") for name in now
        )
        assert_the_shares_are_the_checkers(said, history.kit)

        has = pieces(said["design"], **history.font)
        new, changed = has - had, {name for name in now if now[name]["changed"]}
        assert changed == {owner for _, owner, *_ in new} - {None} and changed <= concerned
        assert bool(said["new"]) == bool(new)
        for name in now.keys() - concerned:
            assert (now[name]["table"], now[name]["item"]) == (seats[name]["table"], seats[name]["item"])
            # Two children share a page of lakes.
            if game != "fishing" or history.kit == "worksheet":
                assert pixels(said["pdf"], now[name]["pages"]) == pixels(before["pdf"], seats[name]["pages"])
        if new:
            text = " ".join(texts(Path(said["new"]).read_bytes()))
            assert all(name in text for name in changed)
            assert f"To print anew: {', '.join(dict.fromkeys(name for name, *_ in new))}." in [
                note.replace(" and ", ", ") for note in said["notes"]
            ]
        had = has
    assert cli("print", said["design"], "--out", "again.pdf", *files).status == 0
    assert Path("again.pdf").read_bytes() == Path(said["pdf"]).read_bytes()


# A value for each option that is not its default, with the options that it needs.
VALUES = {
    "weeks": 2,
    "week": 3,
    "top_step": 2,
    "language": "fr",
    "names": "two.csv",
    "class_list": "Ada, Ben",
    "name_columns": ("B", {"names": "two.csv"}),
    "encoding": ("cp1250", {"names": "latin.txt", "encoding": "cp1252"}),
    "for_": ("Ada", {"class_list": "Ada, Ben"}),
    "keep_names": (True, {"class_list": "Ada, Ben"}),
    "players": 3,
    "ages": [8, 38],
    "speeds": ([0.3, 1], {"ages": [8, 38]}),
    "table_size": (2, {"players": 4}),
    "paper": "letter",
    "margin": 5,
    "backs": "short-edge",
    "reverse_backs": True,
    "back_offset": [1, 1],
    "gap": 2,
    "bleed": 1,
    "marks": False,
    "show_seed": False,
    "ink": "low",
    "cover": True,
    "only": ["leaflet"],
    "extra": {"leaflet": 1},
    "copies": 2,
    "title": "Ours",
    "font": (FONT, {"title": RARE}),
    "wording": "words.toml",
    "theme": "farm",
    "cast": (["pig", "hen", "cat", "dog", "cow", "duck"], {"theme": "farm"}),
    "lift": True,
    "words": "numbers",
    "level": "blue",
    "camera": "large",
    "cell": 18,
    "board_length": 200,
    "tile": (True, {"cell": 40}),
    "same_lake": True,
    "guide": True,
    "card": "bridge",
}


@pytest.mark.parametrize(("game", "kit"), KITS)
def test_every_option_changes_the_kit_or_is_refused(game, kit):
    Path("two.csv").write_text("name,parent\nAda,Jo\nBen,Al")
    Path("latin.txt").write_bytes("Zoè\nAda".encode("cp1252"))
    Path("words.toml").write_text('title = "Ours"')
    design = fotogen.read(generated(game))

    @cache
    def result(options):
        try:
            return fotogen.render(design, **{"kit": kit} | json.loads(options))
        except fotogen.InputError:
            return None

    for key in games.options_of(game).PRINT.declared.keys() - {"kit"}:
        value, others = VALUES[key] if isinstance(VALUES[key], tuple) else (VALUES[key], {})
        others |= {} if {key, *others} & {"names", "class_list", "players", "ages"} else {"players": 2}
        with_it = result(json.dumps(others | {key: value}))
        assert with_it is None or with_it != result(json.dumps(others)), key


@pytest.mark.parametrize("game", games.NAMES)
def test_names_and_levels_leave_only_if_they_are_asked_for(cli, game):
    Path("list.csv").write_text("name,level\nAdelia,hard\nBenko,\nCirut,")
    for seed, keeps in (("a", []), ("b", ["--keep-names"])):
        design = cli("generate", game, "--names", "list.csv", "--seed", seed, "--json", *keeps).json["design"]
        assert ("Adelia" in Path(design).read_text("utf-8")) == bool(keeps)
        for kind in ("json", "csv", "svg", *["html"] * (game == "aquarium")):
            only = {"only": ["seating", "leaflet"]} if kind == "svg" else {}
            plain = b"".join(fotogen.export(design, format=kind, **only).files.values())
            assert b"Adelia" not in plain and b"hard" not in plain.replace(b"harde", b"")
            if kind != "html":
                assert b"Adelia" in b"".join(
                    fotogen.export(design, format=kind, keep_names=True, **only).files.values()
                )
        assert "Adelia" not in " ".join(
            texts(fotogen.render(design, keep_names=False, only=["leaflet", "seating"]))
        )
    said = cli("generate", game, "--from", design, "--no-keep-names", "--seed", "c", "--json").json
    assert "Adelia" not in Path(said["design"]).read_text("utf-8") and said["new"] is None
    assert "Adelia" in Path(said["class"]).read_text("utf-8")


def test_another_look_is_new_and_the_same_pictures_are_not(cli):
    Path("pets").mkdir()
    for number in range(5):
        Path(f"pets/pet {number}.png").write_bytes(saved(photograph(number)))
    shutil.copytree("pets", "moved")
    command = ["generate", "aquarium", "--json"]
    first = cli(*command, "--class-list", "Ada, Ben", "--kit", "easy", "--theme", "pets", "--seed", "a").json

    def changed(seed, *flags):
        said = cli(*command, "--from", first["design"], "--seed", seed, *flags).json
        return [name for name, seat in seats_of(said).items() if seat["changed"]]

    assert changed("b", "--theme", "moved", "--class-list", "Ada, Ben, Cy") == ["Cy"]
    Path("moved/pet 0.png").write_bytes(saved(photograph(7)))
    assert changed("c", "--theme", "moved") == changed("d", "--theme", "farm") == ["Ada", "Ben"]


@pytest.mark.parametrize("layout", [None, "three-dice", "toddler"])
@pytest.mark.parametrize(("kit", "players"), [("easy", 4), ("easy", 6), ("full", 4)])
def test_a_kit_is_even_as_its_leaflet_says_to_play_it(cli, layout, kit, players):
    flags = [
        "--kit",
        kit,
        "--players",
        players,
        "--table-size",
        players,
        *(["--layout", layout] if layout else []),
    ]
    said = cli("generate", "aquarium", "--seed", "s1", "--json", *flags).json
    assert said["even"] and said["gap"] <= 5
    assert_the_shares_are_the_checkers(said, kit)
    leaflet = texts(Path(said["pdf"]).read_bytes())[0]
    passing = said["tables"][0]["passing"]
    assert ("pass the boards" in leaflet.lower()) == passing != ("Keep your own board" in leaflet)
    assert ("boards are passed" in said["verdict"]) == passing and f"For 2 to {players} players" in leaflet
    assert fotogen.simulate(said["design"], 1).as_dict()["boards_passed"] == passing
