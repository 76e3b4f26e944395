"""Eight animals of the farm."""

from fotogen.themes.farm.birds import duck, hen
from fotogen.themes.farm.livestock import cow, horse, pig, sheep
from fotogen.themes.farm.meadow import backdrop
from fotogen.themes.farm.pets import cat, dog

__all__ = ["CREATURES", "backdrop"]

CREATURES = {draw.__name__: draw for draw in (cow, pig, sheep, horse, hen, duck, cat, dog)}
