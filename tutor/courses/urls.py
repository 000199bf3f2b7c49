from django.urls import path

from tutor.courses import views

urlpatterns = [
    path("classes/<int:class_id>/assignments/", views.assignments, name="assignments"),
    path("classes/<int:class_id>/assignments/new/", views.assign, name="assign"),
    path("classes/<int:class_id>/assignments/<int:assignment_id>/edit/", views.assign, name="edit-assignment"),
    path("classes/<int:class_id>/attempts/<int:attempt_id>/settle/", views.settle, name="settle"),
    path("classes/<int:class_id>/reteach/", views.reteach, name="reteach"),
    path("classes/<int:class_id>/copy/", views.copy_course, name="copy-course"),
    path("assignments/<int:assignment_id>/", views.assignment, name="assignment"),
    path("dispute/<int:attempt_id>/", views.dispute, name="dispute"),
]
