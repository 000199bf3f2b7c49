from django.urls import path

from tutor.planning.views import plan, work

_CLASS = "classes/<int:class_id>"

urlpatterns = [
    path(f"{_CLASS}/assignments/", plan.plan, name="assignments"),
    path(f"{_CLASS}/plan/template/", plan.from_template, name="plan-template"),
    path(f"{_CLASS}/plan/add/", plan.add, name="plan-add"),
    path(f"{_CLASS}/plan/days/", plan.shift_days, name="plan-days"),
    path(f"{_CLASS}/plan/item/", plan.change_item, name="plan-item"),
    path(f"{_CLASS}/copy/", plan.copy, name="copy-course"),
    path(f"{_CLASS}/assignments/new/", work.assign, name="assign"),
    path(f"{_CLASS}/assignments/<int:assignment_id>/edit/", work.assign, name="edit-assignment"),
    path(f"{_CLASS}/practicals/<int:test_id>/withdraw/", work.withdraw_practical, name="withdraw-practical"),
]
