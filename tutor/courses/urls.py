from django.urls import include, path

from tutor.courses.exams import views as exams
from tutor.courses.views import disputes, instructor, terms, trainee

_ASSIGNMENT = "classes/<int:class_id>/assignments/<int:assignment_id>"

urlpatterns = [
    path("", include("tutor.courses.plan.urls")),
    path("", include("tutor.courses.practicals.urls")),
    path("classes/<int:class_id>/assignments/new/", terms.assign, name="assign"),
    path(f"{_ASSIGNMENT}/edit/", terms.assign, name="edit-assignment"),
    path(f"{_ASSIGNMENT}/keys/", instructor.release_keys, name="release-keys"),
    path(f"{_ASSIGNMENT}/rekey/", instructor.rekey, name="rekey-assignment"),
    path(f"{_ASSIGNMENT}/another-try/<int:user_id>/", instructor.another_try, name="another-try"),
    path("classes/<int:class_id>/reteach/", instructor.reteach, name="reteach"),
    path("classes/<int:class_id>/disputes/", disputes.disputes, name="disputes"),
    path("classes/<int:class_id>/attempts/<int:attempt_id>/", disputes.attempt, name="attempt"),
    path("classes/<int:class_id>/attempts/<int:attempt_id>/settle/", disputes.settle, name="settle"),
    path("assignments/<int:assignment_id>/", trainee.assignment, name="assignment"),
    path(f"{_ASSIGNMENT}/room/", exams.room, name="exam-room"),
    path("practice/<int:sitting_id>/device/", exams.device, name="exam-device"),
    path("practice/<int:sitting_id>/signal/", exams.signal, name="exam-signal"),
    path("dispute/<int:attempt_id>/", disputes.dispute, name="dispute"),
]
