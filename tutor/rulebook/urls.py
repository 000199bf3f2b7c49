from django.urls import path

from tutor.rulebook import views

urlpatterns = [
    path("rules/", views.rules, name="rules"),
    path("rules/<str:rule_id>/", views.rule, name="rule"),
    path("presets/", views.presets, name="presets"),
    path("glossary/", views.glossary, name="glossary"),
    path("card/", views.card, name="card"),
    path("floor/", views.floor, name="floor"),
    path("lessons/<slug:slug>/", views.lesson, name="lesson"),
    path("lessons/<slug:slug>/<int:number>/", views.lesson, name="lesson"),
]
