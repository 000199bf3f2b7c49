from django.urls import path

from tutor.classroom.views import console, phone

urlpatterns = [
    path("classes/<int:class_id>/live/", console.live_classes, name="live-classes"),
    path("console/<int:live_id>/", console.console, name="console"),
    path("console/<int:live_id>/questions/", console.more_questions, name="live-questions"),
    path("console/<int:live_id>/projector/", console.projector, name="projector"),
    path("console/<int:live_id>/state/", console.state, name="console-state"),
    path("console/<int:live_id>/people/", console.participants, name="participants"),
    path("console/<int:live_id>/report/", console.report, name="live-report"),
    path("console/<int:live_id>/report.<slug:kind>", console.export, name="live-export"),
    path("console/<int:live_id>/homework/", console.homework, name="live-homework"),
    path("room/<slug:code>/", phone.join_by_code, name="join-live"),
    path("live/<slug:token>/", phone.phone, name="phone"),
    path("live/<slug:token>/state/", phone.state, name="phone-state"),
    path("live/<slug:token>/answer/", phone.answer, name="phone-answer"),
]
