"""Which house rules and notes go with a question, when its class's have changed since it was dealt."""

from tutor.drills.words.house import RuleDifference
from tutor.school.models import SchoolClass, class_of
from tutor.school.notes import Notes
from tutor.sittings.models import Attempt
from tutor.sittings.review import other_house_rules


class QuestionRules:
    def __init__(self, attempt: Attempt) -> None:
        self.attempt, self.sitting = attempt, attempt.sitting
        self.question = attempt.question.replay.question
        self.school_class: SchoolClass | None = self.sitting.school_class or class_of(self.sitting.user)

    @property
    def differences(self) -> list[RuleDifference]:
        return other_house_rules(self.attempt.question, self.school_class)

    @property
    def is_exam_under_earlier_rules(self) -> bool:
        if not (self.school_class and self.sitting.terms.is_exam):
            return False
        return self.sitting.syllabus.house != self.school_class.syllabus.house

    @property
    def notes(self) -> Notes:
        """The manual as it stood beside the question's rules, so that no note contradicts its key."""
        if not (self.school_class and self.question):
            return {}
        house = self.question.hand.setup.house
        current: Notes = self.school_class.stored_notes
        if house == self.school_class.syllabus.house and not self.sitting.terms.is_exam:
            return current
        versions = [version for version in self.school_class.house_versions.all() if version.house == house]
        if not versions:
            return {} if self.differences else current
        # The first version is dated when it was replaced, so it also stands for all the time before.
        in_force = [version for version in versions if version.saved_at <= self.sitting.started_at]
        earlier: Notes = (in_force[-1] if in_force else versions[0]).stored_notes
        return earlier


def notes_for(attempt: Attempt) -> Notes:
    return QuestionRules(attempt).notes
