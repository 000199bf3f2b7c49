"""The table editor. Its whole state is the hand in the address, so every step is a link."""

from tutor.ui.editor.page import Editor, open_editor
from tutor.ui.editor.setup import HomeTable

__all__ = ["Editor", "HomeTable", "open_editor"]
