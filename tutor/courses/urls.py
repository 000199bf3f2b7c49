from django.urls import path

from tutor.courses.views import disputes, doing, setting, supervising

_ASSIGNMENT = "classes/<int:class_id>/assignments/<int:assignment_id>"

urlpatterns = [
    path(f"{_ASSIGNMENT}/keys/", setting.release_keys, name="release-keys"),
    path(f"{_ASSIGNMENT}/rekey/", setting.rekey, name="rekey-assignment"),
    path(f"{_ASSIGNMENT}/another-try/<int:user_id>/", setting.another_try, name="another-try"),
    path("classes/<int:class_id>/reteach/", setting.reteach, name="reteach"),
    path("classes/<int:class_id>/disputes/", disputes.disputes, name="disputes"),
    path("classes/<int:class_id>/attempts/<int:attempt_id>/", disputes.attempt, name="attempt"),
    path("classes/<int:class_id>/attempts/<int:attempt_id>/settle/", disputes.settle, name="settle"),
    path("assignments/<int:assignment_id>/", doing.assignment, name="assignment"),
    path(f"{_ASSIGNMENT}/room/", supervising.room, name="exam-room"),
    path("practice/<int:sitting_id>/desk/", supervising.desk, name="exam-desk"),
    path("practice/<int:sitting_id>/signal/", supervising.signal, name="exam-signal"),
    path("dispute/<int:attempt_id>/", disputes.dispute, name="dispute"),
]
