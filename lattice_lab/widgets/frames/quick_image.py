"""Draw the cells of a plot_ function by resizing their bytes with Pillow. Tuned.

matplotlib turns an image into floats and back, so that it can warp it in any way. These images are
upright and opaque, and need only cropping and resizing. The plain twin is `AxesImage.draw`.
"""

import numpy as np
from matplotlib.backends.backend_agg import RendererAgg
from matplotlib.image import AxesImage
from matplotlib.transforms import Bbox
from PIL import Image

from ...fast.arrays import Array

_FILTERS = {"nearest": Image.Resampling.NEAREST, "hanning": Image.Resampling.HAMMING}


def draw_image(image: AxesImage, renderer: RendererAgg) -> None:
    """Draw an image that is as `plane.draw_cells` made it, and leave any other to matplotlib."""
    if not _is_plain(image):
        AxesImage.draw(image, renderer)
        return
    left, right, bottom, top = image.get_extent()
    whole = Bbox([(left, bottom), (right, top)]).transformed(image.get_transform())
    source = _colours(image)
    crop = np.clip((image.axes.bbox.get_points() - whole.p0) / whole.size, 0, 1) * source.size
    x0, y0, x1, y1 = map(round, image.axes.bbox.extents)
    resized = source.resize((x1 - x0, y1 - y0), _FILTERS[image.get_interpolation()], (*crop.flat,))
    renderer.draw_image(renderer.new_gc(), x0, y0, np.array(resized.convert("RGBA")))


def _is_plain(image: AxesImage) -> bool:
    """Is it one of ours, opaque, upright, and over the whole of its axes?"""
    ax, (left, right, bottom, top) = image.axes, image.get_extent()
    (x0, x1), (y0, y1) = ax.get_xlim(), ax.get_ylim()
    return (
        (image.get_gid(), image.get_visible(), image.get_alpha()) == ("cells", True, None)
        and image.get_interpolation() in _FILTERS
        and image.get_cmap().get_bad()[3] == 1
        and ax.get_xscale() == ax.get_yscale() == "linear"
        and left <= x0 < x1 <= right
        and bottom <= y0 < y1 <= top
    )


def _colours(image: AxesImage) -> Image.Image:
    cells: Array = np.ma.asarray(image.get_array())
    if cells.dtype != np.uint8:
        return Image.fromarray(image.to_rgba(cells, bytes=True)).convert("RGB")
    coded = Image.fromarray(np.ascontiguousarray(cells))  # colour each code only once
    coded.putpalette(image.to_rgba(np.arange(256), bytes=True)[:, :3].tobytes())
    return coded.convert("RGB")
