from django.urls import path

from tutor.assessment.views import examining, results, setting

_TEST = "classes/<int:class_id>/practicals/<int:test_id>"
_RESULT = "classes/<int:class_id>/practical-results/<int:result_id>"

urlpatterns = [
    path("classes/<int:class_id>/practicals/", setting.tests, name="practicals"),
    path("classes/<int:class_id>/practicals/new/", setting.edit, name="new-practical"),
    path("classes/<int:class_id>/weights/", setting.weights, name="weights"),
    path(f"{_TEST}/edit/", setting.edit, name="edit-practical"),
    path(f"{_TEST}/", examining.trainees, name="practical"),
    path(f"{_TEST}/examine/<int:user_id>/", examining.begin, name="examine"),
    path(f"{_TEST}/mark/<int:user_id>/", results.enter_mark, name="enter-mark"),
    path(f"{_RESULT}/sheet/", examining.sheet, name="practical-sheet"),
    path(f"{_RESULT}/discard/", examining.discard, name="discard-practical"),
    path(f"{_RESULT}/", results.report, name="practical-result"),
    path(f"{_RESULT}/correct/", results.correct, name="correct-practical"),
    path("practicals/<int:test_id>/", results.mine, name="my-practical"),
]
