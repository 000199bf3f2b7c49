from django.urls import path

from tutor.ops import views

urlpatterns = [
    path("health/", views.health, name="health"),
    path("backup/", views.backup, name="backup"),
    path("address/", views.room_address, name="room-address"),
    path("deployment/", views.deployment, name="deployment"),
]
