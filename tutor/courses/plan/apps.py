from django.apps import AppConfig


class PlanConfig(AppConfig):
    name = "tutor.courses.plan"
    # Databases and backups know these tables by this label.
    label = "planning"
