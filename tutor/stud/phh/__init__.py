"""Poker Hand History (PHH): the format in which hands come in and go out."""

from tutor.stud.phh.documents import MAX_FILE_BYTES, read_bytes, read_document, read_file, read_toml
from tutor.stud.phh.notation import read_action, write_action
from tutor.stud.phh.reader import MAX_ACTIONS, HandRecord, read_hand, read_record, split_records
from tutor.stud.phh.writer import write_hand

__all__ = [
    "MAX_ACTIONS",
    "MAX_FILE_BYTES",
    "HandRecord",
    "read_action",
    "read_bytes",
    "read_document",
    "read_file",
    "read_hand",
    "read_record",
    "read_toml",
    "split_records",
    "write_action",
    "write_hand",
]
