"""Tell ink from paper. Ink is whatever is much darker than the paper near it."""

import math
from itertools import accumulate

from PIL import Image, ImageChops, ImageFilter, ImageMath, ImageStat

from game.jobs import checkpoint
from game.tools.importer.picture.ink.masks import Mask, grown

_PAPER_SIDE = 320  # pixels: the light on the paper changes slowly, so a small picture holds it
_THICKEST_WALL = 1 / 14  # of the picture
_DEEPEST_SHADOW, _HARD_SHADOW = 0.15, 0.47  # of the brightest paper; of the paper beside it
_FAINTEST = 0.4  # of the way from the paper to the usual ink
_LEAST_DARKNESS, _SURE_DARKNESS = 20, 64  # of 255: below is the paper's grain, and above is ink
_BLUR_A_STEP, _MOST_BLUR = 0.12, 2  # pixels
_DIMMEST_LIGHT = 0.6  # of white; colours are weaker in a dim photograph
_LEAST_TINT, _TINT_ABOVE_PAPER = 60, 45  # of 255, between the strongest channel and the weakest


def has_light_walls(grey: Image.Image) -> bool:
    """Tell whether the lines are lighter than the floor.

    Lines are thinner than the floor between them, so they lie further from the usual shade.
    """
    small = grey.resize(_fitted(grey, 2 * _PAPER_SIDE), Image.Resampling.BOX)
    small = small.crop([round(side * share) for share in (0.2, 0.8) for side in small.size])  # type: ignore[arg-type]
    around = small.filter(ImageFilter.BoxBlur(max(small.size) // 20))
    lighter, darker = (
        ImageStat.Stat(ImageChops.subtract(*pair)).sum2[0]
        for pair in ((small, around), (around, small))
    )
    return lighter > 1.5 * darker and ImageStat.Stat(small).median[0] < 140


def darkness(grey: Image.Image) -> Image.Image:
    """Return how much darker each pixel is than the paper near it, from 0 to 255."""
    small = grey.resize(_fitted(grey, 2 * _PAPER_SIDE), Image.Resampling.BOX)
    radius = max(2, round(max(small.size) * _THICKEST_WALL / 2))
    # The paper is the lightest shade nearby, and shrinking that puts a shadow's edge back in its
    # place. An area that is darker than any shadow keeps a rim of ink.
    paper = ImageChops.invert(_lightest(ImageChops.invert(_lightest(small, radius)), radius + 1))
    paper = ImageChops.lighter(paper, _lightest(paper, 3).point(lambda level: level * _HARD_SHADOW))
    dimmest = max(1, round(_DEEPEST_SHADOW * max(paper.tobytes())))
    paper = paper.point(lambda level: max(level, dimmest))
    paper = paper.resize(grey.size, Image.Resampling.BILINEAR)
    checkpoint()
    share = ImageMath.lambda_eval(lambda it: 255 - it["a"] * 255 / it["b"], a=grey, b=paper)
    dark: Image.Image = share.convert("L")
    return dark


def usual_strength(dark: Image.Image) -> int:
    """Return how dark a line must be to count as a wall, in hundredths, if the user does not say.

    A missed wall gives a wrong route, and a false one only a question, so faint ink counts.
    """
    paper, ink = _two_shades(dark.histogram())
    least = paper + min(max(_FAINTEST * (ink - paper), _LEAST_DARKNESS), _SURE_DARKNESS)
    return min(round(100 * least / 255), 99)


def ink_of(dark: Image.Image, strength: int, usual: int) -> Mask:
    """Return the lines of some strength. Above the usual one, a thin line counts as weaker."""

    def stronger(picture: Image.Image) -> Mask:
        return picture.point(lambda level: 255 * (100 * level > 255 * strength))

    blur = min((strength - usual) * _BLUR_A_STEP, _MOST_BLUR)
    if blur <= 0:
        return stronger(dark)
    cores = stronger(dark.filter(ImageFilter.BoxBlur(blur)))
    return ImageChops.darker(stronger(dark), grown(cores, math.ceil(blur)))


def coloured(picture: Image.Image) -> Mask:
    """Return the pixels that are far more colourful than the paper."""
    if picture.mode != "RGB":
        return Image.new("L", picture.size)
    red, green, blue = picture.split()
    most = ImageChops.lighter(ImageChops.lighter(red, green), blue)
    tint = ImageChops.subtract(most, ImageChops.darker(ImageChops.darker(red, green), blue))
    light = max(ImageStat.Stat(most).median[0] / 255, _DIMMEST_LIGHT)
    least = max(_LEAST_TINT * light, ImageStat.Stat(tint).median[0] + _TINT_ABOVE_PAPER * light)
    return tint.point(lambda level: 255 * (level > least))


def _fitted(picture: Image.Image, side: int) -> tuple[int, int]:
    scale = min(1, side / max(picture.size))
    return max(1, round(picture.width * scale)), max(1, round(picture.height * scale))


def _lightest(grey: Image.Image, radius: int) -> Image.Image:
    """Return the lightest shade within a square round each pixel. Each pass doubles the reach."""
    reach = 0
    width, height = grey.size
    while reach < radius:
        checkpoint()
        step = min(reach + 1, radius - reach)
        for x, y in (step, 0), (0, step):
            before, after = (
                grey.crop((i * x, i * y, width + i * x, height + i * y)) for i in (-1, 1)
            )
            grey = ImageChops.lighter(grey, ImageChops.lighter(before, after))
        reach += step
    return grey


def _two_shades(counts: list[int]) -> tuple[float, float]:
    """Return the means of the two groups that part the shades best, which is Otsu's method."""
    below = list(accumulate(counts))
    sums = list(accumulate(level * count for level, count in enumerate(counts)))
    splits = (
        (pixels * (below[-1] - pixels), total / pixels, (sums[-1] - total) / (below[-1] - pixels))
        for pixels, total in zip(below, sums, strict=True)
        if 0 < pixels < below[-1]
    )
    best = max(splits, key=lambda it: it[0] * (it[2] - it[1]) ** 2, default=(0, 0, 255))
    return best[1], best[2]
