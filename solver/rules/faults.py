"""Regions and clues that plainly no digits could satisfy."""

from solver.messages import Message, PuzzleError

TYPE_CHECKING = False
if TYPE_CHECKING:
    from solver.rules.ruleset import Rules

    Fault = tuple[Message, tuple[int, ...]]  # what is wrong, and the cells that it points at


def faults(rules: "Rules") -> "list[Fault]":
    """List the faults of the regions, then those of the groups and their totals."""
    found, size = region_faults(rules), rules.size
    for group in rules.groups:
        if len(group.cells) > size:
            place, count = rules.cell_name(min(group.cells)), len(group.cells)
            words = Message("variant.too_large", cell=place, count=count, size=size)
            found.append((words, group.cells))
    for cells, total in rules.totals:
        count, place = len(cells), rules.cell_name(cells[0])
        least = count * (count + 1) // 2
        most = least + count * (size - count)
        if count <= size and not least <= total <= most:
            words = Message(
                "variant.total", cell=place, count=count, total=total, least=least, most=most
            )
            found.append((words, cells))
    return found or _tiling_faults(rules)


def region_faults(rules: "Rules") -> "list[Fault]":
    """List a fault for each region that has too many cells or too few."""
    size = rules.size
    return [
        (Message("variant.region", number=number, count=len(cells), size=size), cells)
        for number, cells in enumerate(rules.boxes(), 1)
        if len(cells) != size
    ]


def refuse(found: "list[Fault]") -> None:
    """Raise `PuzzleError` with the first fault, if there is one."""
    if found:
        raise PuzzleError(found[0][0])


def _tiling_faults(rules: "Rules") -> "list[Fault]":
    """Find cages that exactly fill a house, or the grid, but don't add up to its total."""
    if not rules.totals:
        return []
    each = rules.size * (rules.size + 1) // 2
    areas = [(house.name, house.cells, each) for house in rules.houses]
    areas.append((Message("variant.grid"), tuple(range(rules.cell_count)), each * rules.size))
    for name, cells, needed in areas:
        area = set(cells)
        inside = [cage for cage in rules.totals if area.issuperset(cage[0])]
        total = sum(cage[1] for cage in inside)
        if total != needed and sorted(c for cage in inside for c in cage[0]) == sorted(cells):
            return [(Message("variant.tiling", area=name, total=total, needed=needed), cells)]
    return []
