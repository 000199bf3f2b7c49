from django.urls import path

from tutor.ops import views

urlpatterns = [
    path("health/", views.health, name="health"),
    path("backup/", views.backup, name="backup"),
    path("deployment/", views.deployment, name="deployment"),
]
