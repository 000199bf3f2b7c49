"""The table editor. Its whole state is the hand in the address, so every step is a link."""

from tutor.ui.editor.page import Editor, open_editor

__all__ = ["Editor", "open_editor"]
