"""The safari at a roster's tables: the game that suits them, a family's help, and who wins."""

from collections.abc import Iterator
from dataclasses import replace

from fotogen.core.errors import InputError
from fotogen.core.messages import for_terminal, remedy, say, setting
from fotogen.core.roster import Plan, Roster
from fotogen.core.words import counted, listed
from fotogen.games import sharing
from fotogen.games.safari import check, fitting, shares
from fotogen.games.safari.bots import gets
from fotogen.games.safari.options import SafariOptions
from fotogen.games.safari.schema import SafariDesign
from fotogen.simulation import ages


def plan(design: SafariDesign, roster: Roster, options: SafariOptions) -> Plan[SafariDesign]:
    notes = list(sharing.unused_columns(roster, levels=options.kit != "worksheet"))
    if options.kit == "worksheet":
        return Plan(design, roster, notes=notes)
    short = _shortened(design, roster, options.kit == "easy", notes)
    fitted = fitting.for_players(short, players) if (players := max(roster.sizes)) > design.players else short
    notes += _on_its_size(short, fitted, roster)
    # Before a search, the kit is tried with a deck of blank photos.
    errors = [each for each in check.findings(fitted) if each.severity == "error"]
    if errors or check.open_spots(fitted):
        return Plan(fitted, roster, notes=notes + [ages.UNMODELLED] * bool(roster.ages), findings=errors)
    try:
        return (_of_a_family if roster.ages else _of_equals)(Plan(fitted, roster, notes=notes))
    except InputError as error:
        return Plan(fitted, roster, [say("Not play-tested: {error}.", error=error)], notes)


def _of_equals(plan: Plan[SafariDesign]) -> Plan[SafariDesign]:
    sizes = sorted({*plan.roster.sizes} - {1}, reverse=True)
    trials = {size: shares.of_equals(plan.design, size) for size in sizes}
    tables = [
        table.with_shares(trial.shares) if (trial := trials.get(len(table.seats))) and trial.shares else table
        for table in plan.roster.tables
    ]
    rule = say("Set {finish} in the layout. ", finish=setting("finish_round", "finish_round = true"))
    advice = say(
        "{rule}A longer game ({key}) evens the seats out.",
        rule=rule * (not plan.design.finish_round),
        key=setting("advance", "`advance`"),
    )
    return replace(plan, roster=Roster(tables), claims=list(map(_claim, trials.values())), advice=advice)


def _claim(trial: shares.Trial) -> str:
    if not trial.shares:
        error = say("bots finished none of {games} games", games=trial.games)
        return say("Not play-tested: {error}.", error=error)
    return say(
        "Simulated, not proved: in {games} between {bots} bots, a game took {turns:.0f} turns on average, "
        "and the seats' shares come to {shares}%.",
        games=counted(trial.games, "game"),
        bots=len(trial.shares),
        turns=trial.turns,
        shares=" / ".join(f"{share * 100:.0f}" for share in trial.shares),
    )


def _of_a_family(plan: Plan[SafariDesign]) -> Plan[SafariDesign]:
    """The last round is played out, so that it hardly matters who starts."""
    design = plan.design.model_copy(update={"finish_round": True})
    table, games = shares.of_a_family(design, plan.roster.tables[0])
    model = say(
        "{games} between bots, of which the slower move at random more often", games=counted(games, "game")
    )
    notes = [*plan.notes, *ages.family_notes(table, [gets(design, seat) for seat in table.seats])]
    return Plan(design, Roster([table]), [ages.shares_claim(model)], notes, advice=ages.TOO_FAR_APART)


def _shortened(design: SafariDesign, roster: Roster, is_easy: bool, notes: list[str]) -> SafariDesign:
    """For a child who is too young for the whole game, and for a class's easy kit."""
    is_young = any(age < fitting.age_for(design) for age in roster.ages)
    short = fitting.shortened(design) if is_young or (is_easy and len(roster.tables) > 1) else design
    if short is design:
        return design
    note = say(
        "Each table gets a shorter game of {cards} cards, not {whole}: only the photos of "
        "{lengths} animals, and the last round is played out.",
        cards=fitting.card_count(short),
        whole=fitting.card_count(design),
        lengths=short.lengths[0],
    )
    if is_young:
        notes.append(say("The whole game is for ages from {age}. ", age=fitting.age_for(design)) + note)
    else:
        advice = " --kit full --backs none --card mini prints whole decks."
        notes.append(note + remedy(advice, say("Print whole decks"), kit="full", backs="none", card="mini"))
    return short


def _on_its_size(design: SafariDesign, fitted: SafariDesign, roster: Roster) -> Iterator[str]:
    players, piles = max(roster.sizes), [len(design.pile(length)) for length in design.lengths]
    deck = len(design.animals), design.lengths, design.advance, piles
    if players == 2 and deck == fitting.USUAL_DECK and not roster.has_names:
        note = say("The whole deck is printed, to keep it balanced. One that is made for two has fewer cards")
        yield note + for_terminal(" (`generate safari --players 2`)") + "."
    if fitted.advance != design.advance:
        sizes = {"made_for": design.players, "players": players}
        yield say(
            "The goal is lower, since {table}, the piles last for {advance} photos each, not {usual}. "
            "The leaflet says so.",
            table=say("this deck was made for {made_for} players. At a table of {players}", **sizes),
            advance=listed(fitted.advance),
            usual=listed(design.advance),
        )
