"""The watercolour under the line work: sea, land, tints, relief and paper."""

import numpy as np
from numpy.typing import NDArray
from PIL import Image, ImageColor, ImageFilter
from PySide6.QtGui import QColor
from shapely.geometry.base import BaseGeometry

from mapmaker import sources
from mapmaker.canvas import painting, trace
from mapmaker.survey import Survey

Field = NDArray[np.float32]
SCALE = 1.5  # a wash has no fine detail, and the lines drawn over it hide its edges
SHALLOWS, DEEP, ABROAD = "#a9c8c0", "#59868b", "#cbc1a4"


def wash(survey: Survey, size: tuple[int, int], *, relief: bool = True) -> NDArray[np.uint8]:
    """The coloured ground as an RGBX array of `size` pixels."""
    land, area = _mask(survey, survey.land), _mask(survey, survey.area)
    shelf = np.clip(1.1 * _blur(land, 9) + 1.0 * _blur(land, 42), 0, 1)
    picture = _mix(_mix(_rgb(DEEP), _rgb(SHALLOWS), shelf), _rgb(ABROAD), land)
    # The playing area casts a shadow, which lifts it off its neighbours.
    picture *= (1 - 0.42 * _blur(area, 5) * (0.35 + 0.65 * land))[..., None]
    for space, shape in survey.regions.items():
        if space in survey.design.insets:
            continue
        tint, inside = survey.tint(space), _mask(survey, shape)
        rim = np.clip(1.0 * (1 - _blur(inside, 3)) + 0.62 * (1 - _blur(inside, 13)), 0, 1)
        picture = _mix(picture, _mix(_rgb(tint.fill), _rgb(tint.edge), rim), inside)
    # Relief is fainter where it would compete with pieces.
    if relief:
        picture *= (1 + _relief(survey, land.shape) * land * (1 - 0.25 * area))[..., None]
    picture *= (1 + _mottle(land.shape))[..., None]
    image = Image.fromarray(np.clip(picture, 0, 255).astype(np.uint8))
    return np.array(image.resize(size, Image.Resampling.BICUBIC).convert("RGBA"))


def _mask(survey: Survey, shape: BaseGeometry) -> Field:
    left, top, right, bottom = survey.sheet.bounds
    pixels = np.zeros((round((bottom - top) * SCALE), round((right - left) * SCALE), 4), np.uint8)
    pixels[..., 3] = 255
    with painting(pixels, survey.sheet) as painter:
        painter.fillPath(trace(shape), QColor("white"))
    return pixels[..., 0].astype(np.float32) / np.float32(255)


def _blur(field: Field, radius: float) -> Field:
    image = Image.fromarray((field * 255).astype(np.uint8))
    blurred = image.filter(ImageFilter.GaussianBlur(radius * SCALE))
    return np.asarray(blurred, np.float32) / np.float32(255)


def _rgb(name: str) -> Field:
    return np.array(ImageColor.getrgb(name), np.float32)


def _mix(under: Field, over: Field, amount: Field) -> Field:
    return np.asarray(under + (over - under) * amount[..., None], np.float32)


def _relief(survey: Survey, shape: tuple[int, ...]) -> Field:
    """Light and shade around zero: the source's colours for climate are filtered out."""
    left, top, _, _ = survey.sheet.bounds
    rows, columns = np.indices(shape[:2])
    longitude, latitude = survey.projection.inverse(left + columns / SCALE, top + rows / SCALE)
    world = sources.shaded_relief()
    x, y = (longitude + 180) * world.width / 360, (90 - latitude) * world.height / 180
    window = (int(x.min()), int(y.min()), int(x.max()) + 2, int(y.max()) + 2)
    part, finer = world.crop(window), 4
    part = part.resize((part.width * finer, part.height * finer), Image.Resampling.LANCZOS)
    broad = np.asarray(part.filter(ImageFilter.GaussianBlur(7 * finer)), np.float32)
    detail = np.asarray(part, np.float32) - broad
    sampled = detail[((y - window[1]) * finer).astype(int), ((x - window[0]) * finer).astype(int)]
    return np.asarray(0.17 * survey.design.relief * np.tanh(sampled / 44), np.float32)


def _mottle(shape: tuple[int, ...]) -> Field:
    random = np.random.default_rng(2)
    height, width = shape[:2]
    total = np.zeros((height, width), np.float32)
    for grain, strength in ((90, 0.008), (18, 0.004), (2, 0.006)):
        noise = random.normal(0, strength, (height // grain, width // grain)).astype(np.float32)
        total += np.asarray(
            Image.fromarray(noise).resize((width, height), Image.Resampling.BICUBIC)
        )
    return total
