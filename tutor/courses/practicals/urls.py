from django.urls import path

from tutor.courses.practicals.views import examiner, instructor, results

_TEST = "classes/<int:class_id>/practicals/<int:test_id>"
_RESULT = "classes/<int:class_id>/practical-results/<int:result_id>"

urlpatterns = [
    path("classes/<int:class_id>/practicals/", instructor.tests, name="practicals"),
    path("classes/<int:class_id>/practicals/new/", instructor.edit, name="new-practical"),
    path("classes/<int:class_id>/weights/", instructor.weights, name="weights"),
    path(f"{_TEST}/edit/", instructor.edit, name="edit-practical"),
    path(f"{_TEST}/withdraw/", instructor.withdraw_test, name="withdraw-practical"),
    path(f"{_TEST}/", examiner.trainees, name="practical"),
    path(f"{_TEST}/examine/<int:user_id>/", examiner.begin, name="examine"),
    path(f"{_TEST}/mark/<int:user_id>/", results.enter_mark, name="enter-mark"),
    path(f"{_RESULT}/sheet/", examiner.sheet, name="practical-sheet"),
    path(f"{_RESULT}/discard/", examiner.discard, name="discard-practical"),
    path(f"{_RESULT}/", results.report, name="practical-result"),
    path(f"{_RESULT}/correct/", results.correct, name="correct-practical"),
    path("practicals/<int:test_id>/", results.mine, name="my-practical"),
]
