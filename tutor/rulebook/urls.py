from django.urls import path

from tutor.rulebook.views import card, floor, lesson, rules

urlpatterns = [
    path("rules/", rules.rules, name="rules"),
    path("rules/<str:rule_id>/", rules.rule, name="rule"),
    path("presets/", rules.presets, name="presets"),
    path("glossary/", rules.glossary, name="glossary"),
    path("card/", card.card, name="card"),
    path("floor/", floor.floor, name="floor"),
    path("lessons/<slug:slug>/<int:number>/", lesson.step, name="lesson"),
]
