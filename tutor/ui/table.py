"""The earlier name of the scene."""

from tutor.ui.scene import Scene as Drawing
from tutor.ui.scene import scene_of as draw_table
from tutor.ui.scene import street_moves, table_facts

__all__ = ["Drawing", "draw_table", "street_moves", "table_facts"]
