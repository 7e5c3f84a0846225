"""Choosing the givens of one solution so that they meet a target."""

from math import inf
from random import Random

from bookgen.model.puzzle import Givens
from bookgen.puzzles.grader.singles import BOX_SINGLE, NAKED_SINGLE
from bookgen.puzzles.sudoku.clearing import Clearing
from bookgen.puzzles.sudoku.dig import Digger
from bookgen.puzzles.sudoku.symmetry import Group
from bookgen.puzzles.sudoku.target import TOO_HARD, Target, minutes_of, miss, quick_climb

#: The rating of the easiest direct step.
_DIRECT = 1.7
_PLAINLY_WRONG = 10
# A move changes the number of givens by only a few.
_HOPELESS = _PLAINLY_WRONG + 8
#: How many groups are tried, to make a slow puzzle quicker.
_PUT_BACK = 24
#: One move in so many is never a swap: swaps alone would seldom reach the lowest numbers of givens.
_PLAIN_MOVE_IN = 3


def carve(digger: Digger, target: Target, rng: Random, moves: int) -> Givens:
    """The givens that came nearest to the target in one dig and up to `moves` moves from it."""
    return _Carver(digger, target, rng).run(moves)


class _Carver:
    def __init__(self, digger: Digger, target: Target, rng: Random) -> None:
        self.digger, self.target, self.rng = digger, target, rng
        low, high = target.rating
        self.holds = digger.unique if target.exact else digger.finishing(_digging_cap(high))
        self.too_easy = digger.finishing(low - 0.05) if low > BOX_SINGLE else None
        self.far_too_easy = digger.finishing(min(low - 0.05, NAKED_SINGLE)) if low > BOX_SINGLE else None
        self.wanted = 0 if target.fewest else rng.randint(*target.givens)
        self.swaps = target.exact and target.fewest and not target.narrow
        self.clearing = Clearing(digger, target.needs, rng)

    def run(self, moves: int) -> Givens:
        digger, target = self.digger, self.target
        groups = self.rng.sample(digger.groups, len(digger.groups))
        groups.sort(key=self.clearing.groups.__contains__, reverse=True)
        kept = digger.dig(groups, self.holds, self.wanted, target.givens[0])
        if target.fewest or _count(kept) > target.givens[1]:
            kept = self._walk(kept, moves)
        elif self.too_easy and (self.too_easy(digger.state(kept), ()) or self._miss(kept)):
            # Dig on to the bottom, where puzzles are harder, and choose which givens to put back.
            kept = self._walk(digger.dig(kept, self.holds), moves)
        return digger.givens(kept)

    def _walk(self, kept: list[Group], moves: int) -> list[Group]:
        best, least = kept, inf
        for move in range(moves + 1):
            if move:
                swapped = None if move % _PLAIN_MOVE_IN == 1 else self._swap(kept)
                kept = swapped or self._move(kept)
            offer = self._refill(kept)
            distance = self._miss(offer)
            if distance == TOO_HARD and (eased := self._ease(kept)):
                offer = self._refill(eased)
                distance = self._miss(offer)
            if 0 < distance < TOO_HARD and (quicker := self._quicken(offer)):
                offer, distance = quicker, 0
            if distance < least:
                best, least = offer, distance
            if not least or least > _HOPELESS:
                break
        return best

    def _miss(self, kept: list[Group]) -> float:
        """Rating is dear, so it is spared for givens that are plainly wrong."""
        digger, (least, most) = self.digger, self.target.givens
        count = _count(kept)
        if not least <= count <= most:
            return _PLAINLY_WRONG + max(least - count, count - most)
        if self._yields_to_singles(kept):
            return _PLAINLY_WRONG
        givens = digger.givens(kept)
        if self.swaps:
            if digger.is_too_hard(stall := digger.stall(kept)):
                return TOO_HARD
            if not quick_climb(digger.ladder, self.target, givens).solved:
                digger.too_hard.append(stall)
        return miss(digger.ladder, self.target, givens)

    def _yields_to_singles(self, kept: list[Group]) -> bool:
        if self.target.stall:
            return self.digger.stall(kept).bit_count() < self.target.stall
        return bool(self.far_too_easy and self.far_too_easy(self.digger.state(kept), ()))

    def _swap(self, kept: list[Group]) -> list[Group] | None:
        """The cheapest way to another puzzle that singles do not finish, if givens must be the fewest. It
        changes too little to find a rare rating or technique."""
        digger, target = self.digger, self.target
        (low, high), most = target.rating, target.givens[1]
        if not self.swaps or _count(kept) > most:
            return None
        for swapped in digger.swaps(self.rng.sample(kept, len(kept)), self._absent(kept), target.stall or 1):
            if _count(swapped) <= most:
                # One that misses is only a step on the way, and may have a group to spare.
                climb = quick_climb(digger.ladder, target, digger.givens(swapped))
                fits = climb.solved and low <= climb.rating <= high
                return digger.dig(swapped, self.holds) if fits else swapped
        return None

    def _move(self, kept: list[Group]) -> list[Group]:
        """Puts a few groups back and digs again, trying the old ones first. This costs far less than a
        new dig, and changes the rating almost as much."""
        digger, minimal = self.digger, self.target.exact and self.target.fewest
        # Each group put back spoils some known rivals, and an exact dig must search for others.
        new = self._absent(kept)[: 2 if minimal else 3]
        old = self.rng.sample(kept, len(kept))
        moved = digger.dig(old + new, self.holds)
        if minimal and self._yields_to_singles(moved):
            # The other order often ends elsewhere, and is cheap now that the rivals are known.
            moved = digger.dig(old[::-1] + new, self.holds)
        if self.clearing.shrinks(kept, moved):
            return kept
        # While there are too many givens, the walk only goes downhill or level.
        return kept if _count(moved) > _count(kept) > self.target.givens[1] else moved

    def _ease(self, kept: list[Group]) -> list[Group] | None:
        """A rare technique is seldom a puzzle's hardest, but turns up far more often on the way into one
        that is too hard. Givens that leave its step standing are added until the rest gives way; digging
        again cannot then make it unneeded."""
        digger, (low, high), needs = self.digger, self.target.rating, self.target.needs
        if not self.target.narrow or self.target.extreme:
            return None
        if quick_climb(digger.ladder, self.target, digger.givens(kept)).rating < low:
            return None
        eased: list[Group] = []
        for group in [(), *self._absent(kept)]:
            climb = digger.ladder.climb(digger.givens([*kept, *eased, group]), high)
            if any(step.technique == needs if needs else step.rating >= low for step in climb.steps):
                eased += [group] if group else []
                if climb.solved:
                    return digger.dig(self.rng.sample(kept, len(kept)) + eased, digger.finishing(high))
            elif not group:
                break
        return None

    def _quicken(self, kept: list[Group]) -> list[Group] | None:
        """Brings a puzzle that only takes too long to the target, by putting back givens that leave it as
        hard. Where the target is to have no spare given, none can be."""
        digger, target = self.digger, self.target
        (quickest, slowest), ladder = target.effort, digger.ladder
        if (target.exact and target.fewest) or slowest == inf:
            return None
        if quick_climb(ladder, target, digger.givens(kept)).rating < target.rating[0]:
            return None
        if minutes_of(ladder, digger.givens(kept)) <= slowest:
            return None
        for group in self._absent(kept)[:_PUT_BACK]:
            fuller = [*kept, group]
            if _count(fuller) > target.givens[1]:
                continue
            if self.too_easy and self.too_easy(digger.state(fuller), ()):
                continue
            if minutes_of(ladder, digger.givens(fuller)) > slowest:
                kept = fuller
            elif minutes_of(ladder, digger.givens(fuller)) > quickest and not self._miss(fuller):
                return fuller
        return None

    def _refill(self, kept: list[Group]) -> list[Group]:
        """Adds givens up to the number wanted. Most would make the puzzle too easy, so they are chosen."""
        count = _count(kept)
        if count >= self.wanted:
            return kept
        state, more = self.digger.state(kept), []
        if self.too_easy and self.too_easy(state, ()):
            return kept
        for group in self._absent(kept):
            fuller = state & self.digger.masks[group]
            if count + len(group) <= self.target.givens[1] and not (
                self.too_easy and self.too_easy(fuller, ())
            ):
                state, count = fuller, count + len(group)
                more.append(group)
                if count >= self.wanted:
                    break
        return kept + more

    def _absent(self, kept: list[Group]) -> list[Group]:
        """The groups that may be put back, in random order."""
        barred = self.clearing.groups.union(kept)
        absent = [group for group in self.digger.groups if group not in barred]
        self.rng.shuffle(absent)
        return absent


def _count(groups: list[Group]) -> int:
    return sum(map(len, groups))


def _digging_cap(rating: float) -> float:
    """A puzzle that singles finish is rated by the direct steps that stand in for its naked singles."""
    return NAKED_SINGLE if _DIRECT <= rating < NAKED_SINGLE else rating
