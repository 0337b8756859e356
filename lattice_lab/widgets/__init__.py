"""Sliders and grid editors. `explore` joins any of them to a function that draws."""

from .controls import choice, slider
from .explorer import explore
from .pad import hole_board, point_picker
from .studio import grid_studio
from .watching import watch

__all__ = ["choice", "explore", "grid_studio", "hole_board", "point_picker", "slider", "watch"]
