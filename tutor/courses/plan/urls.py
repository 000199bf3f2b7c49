from django.urls import path

from tutor.courses.plan import views

_CLASS = "classes/<int:class_id>"

urlpatterns = [
    path(f"{_CLASS}/assignments/", views.plan, name="assignments"),
    path(f"{_CLASS}/plan/add/", views.add, name="plan-add"),
    path(f"{_CLASS}/plan/days/", views.shift_days, name="plan-days"),
    path(f"{_CLASS}/plan/item/", views.change_item, name="plan-item"),
    path(f"{_CLASS}/copy/", views.copy, name="copy-course"),
]
