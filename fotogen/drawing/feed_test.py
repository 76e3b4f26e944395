"""One sheet that shows how to feed paper in again, on a printer that cannot turn it over."""

from functools import partial

from fotogen.drawing.kit import PAGE_WIDTH, AnyContext, Component, Cut, Surface, page, whole_page
from fotogen.drawing.leaflet import number_badge, page_ranges
from fotogen.drawing.outlines import polygon
from fotogen.drawing.placement import Imposed
from fotogen.drawing.scene import INK, WHITE, Node, Shape, group, place

_NAME = "feed_test"


def component(context: AnyContext) -> Component:
    scale = min(1, whole_page(context.options))
    # Narrower than a page, so that it fits whatever the back's offset.
    scale *= 1 - 2 * max(map(abs, context.options.back_offset)) / (scale * PAGE_WIDTH)
    front, back = (Surface(partial(_side, scale, is_front, context)) for is_front in (True, False))
    return Component(_NAME, [page("feed test", front, back, scale)], Cut.WHOLE)


def is_on(sheet: Imposed) -> bool:
    return sheet.slots[0].component.name == _NAME


def _side(scale: float, is_front: bool, context: AnyContext) -> Node:
    words, write, middle = context.words, context.type.block, PAGE_WIDTH / 2
    arrow = polygon((0, 2), (20, 22), (8, 22), (8, 38), (-8, 38), (-8, 22), (-20, 22))
    nodes: list[Node] = [
        place(Shape(arrow, WHITE, INK, 1), middle, 0),
        write(words("feed_test.heading"), 0, 42, PAGE_WIDTH, 14, 9, weight="black", anchor="middle"),
    ]
    if not is_front:
        text = words("feed_test.back")
        nodes.append(write(text, 15, 60, PAGE_WIDTH - 30, 40, 5, anchor="middle", top=True))
        return place(group(*nodes), scale=scale)
    turned, unturned = words("feed_test.same_order"), words("feed_test.reverse_order")
    if context.options.reverse_backs:
        turned, unturned = unturned, turned
    all_pages = page_ranges(range(3, context.back_pages[0]))
    steps = [
        words("feed_test.first"),
        words("feed_test.second"),
        words("feed_test.check"),
        words("feed_test.fronts", all=all_pages, fronts=page_ranges(context.front_pages)),
        words("feed_test.backs", backs=page_ranges(context.back_pages), turned=turned, unturned=unturned),
    ]
    y = 64.0
    for number, text in enumerate(steps, 1):
        most = 46 if number == len(steps) else 28
        height = min(len(context.type.wrap(text, 5, PAGE_WIDTH - 30)) * 6.5, most)
        badge = place(number_badge(str(number), 4.5, INK, context), 10, y + 3.5)
        nodes += [badge, write(text, 20, y, PAGE_WIDTH - 30, height, 5, top=True)]
        y += height + 8
    return place(group(*nodes), scale=scale)
