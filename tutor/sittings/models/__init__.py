from tutor.sittings.models.attempts import Attempt, Exclusion
from tutor.sittings.models.changes import MarkChange
from tutor.sittings.models.placement import PlacementLesson
from tutor.sittings.models.progress import Progress, class_records, record_of
from tutor.sittings.models.questions import StoredHand, StoredQuestion
from tutor.sittings.models.sittings import Sitting
from tutor.sittings.models.tasks import MarkingTask

__all__ = [
    "Attempt",
    "Exclusion",
    "MarkChange",
    "MarkingTask",
    "PlacementLesson",
    "Progress",
    "Sitting",
    "StoredHand",
    "StoredQuestion",
    "class_records",
    "record_of",
]
