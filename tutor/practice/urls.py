from django.urls import path

from tutor.practice.views import lessons, progress, result, sitting, starting

urlpatterns = [
    path("table/", starting.pick_table, name="pick-table"),
    path("start/drill/", starting.start_drill, name="start-drill"),
    path("start/real/", starting.start_real, name="start-real"),
    path("start/practice/", starting.start_practice, name="start-practice"),
    path("start/mistakes/", starting.start_mistakes, name="start-mistakes"),
    path("start/lesson/<slug:slug>/", starting.start_lesson, name="start-lesson"),
    path("speed/", starting.speed_run, name="speed"),
    path("audition/", starting.audition, name="audition"),
    path("placement/", starting.placement, name="placement"),
    path("deal/", starting.whole_hand, name="whole-hand"),
    path("real/<int:hand_id>/", starting.start_real_hand, name="start-real-hand"),
    path("lessons/", lessons.lessons, name="lessons"),
    path("lessons/<slug:slug>/", lessons.lesson, name="lesson"),
    path("practice/<int:sitting_id>/<int:number>/again/", lessons.try_again, name="lesson-again"),
    path("practice/<int:sitting_id>/first-hand/", lessons.to_the_box, name="first-hand"),
    path("practice/<int:sitting_id>/", sitting.resume, name="sitting"),
    path("practice/<int:sitting_id>/<int:number>/", sitting.question, name="question"),
    path("practice/<int:sitting_id>/hand-in/", sitting.hand_in, name="hand-in"),
    path("practice/<int:sitting_id>/without-the-box/", sitting.without_the_box, name="without-the-box"),
    path("practice/<int:sitting_id>/hand.phh", result.phh, name="phh"),
    path("progress/", progress.progress, name="progress"),
    path("readiness/", progress.readiness, name="readiness"),
    path("plan/", progress.plan, name="plan"),
]
