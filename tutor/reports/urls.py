from django.urls import path

from tutor.reports import today, views

urlpatterns = [
    path("classes/<int:class_id>/", today.class_page, name="class"),
    path("classes/<int:class_id>/trainees/", today.trainees, name="class-trainees"),
    path("classes/<int:class_id>/trainees/<int:user_id>/", views.trainee_report, name="trainee-report"),
    path("classes/<int:class_id>/sittings/<int:sitting_id>/", views.sitting, name="sitting-report"),
    path("classes/<int:class_id>/gradebook/", views.marks, name="gradebook"),
    path("classes/<int:class_id>/assignments/<int:assignment_id>/", views.results, name="results"),
    path("classes/<int:class_id>/gradebook.<slug:kind>", views.export_marks, name="export-gradebook"),
    path("classes/<int:class_id>/attempts.<slug:kind>", views.export_attempts, name="export-attempts"),
]
