from django.urls import path

from tutor.practice.views import download, lesson_steps, lessons, me, practise, questions, start, unit_hand

urlpatterns = [
    path("start/drill/", start.start_drill, name="start-drill"),
    path("start/real/", start.start_real, name="start-real"),
    path("start/practice/", start.start_practice, name="start-practice"),
    path("start/lesson/<slug:slug>/", start.start_lesson, name="start-lesson"),
    path("practise/", practise.practise, name="practise"),
    path("speed/", start.speed_run, name="speed"),
    path("audition/", start.audition, name="audition"),
    path("placement/", start.placement, name="placement"),
    path("deal/", start.whole_hand, name="whole-hand"),
    path("real/<int:hand_id>/", start.start_real_hand, name="start-real-hand"),
    path("units/<slug:slug>/checkpoint/", start.checkpoint, name="checkpoint"),
    path("lessons/<slug:slug>/", lessons.lesson, name="lesson"),
    path("practice/<int:sitting_id>/<int:number>/again/", lesson_steps.try_again, name="lesson-again"),
    path("practice/<int:sitting_id>/<int:number>/example/", lesson_steps.example, name="lesson-example"),
    path("practice/<int:sitting_id>/<int:number>/slide/<int:place>/", lesson_steps.slide, name="lesson-slide"),
    path("practice/<int:sitting_id>/", questions.resume, name="sitting"),
    path("practice/<int:sitting_id>/<int:number>/", questions.question, name="question"),
    path("practice/<int:sitting_id>/hand-in/", questions.hand_in, name="hand-in"),
    path("practice/<int:sitting_id>/without-the-box/", questions.without_the_box, name="without-the-box"),
    path("practice/<int:sitting_id>/hand.phh", download.phh, name="phh"),
    path("units/<slug:slug>/hand/", unit_hand.unit_hand, name="unit-hand"),
    path("me/", me.me, name="me"),
    path("me/table/", me.my_table, name="my-table"),
    path("me/goal/", me.my_goal, name="my-goal"),
]
