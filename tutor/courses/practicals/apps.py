from django.apps import AppConfig


class PracticalsConfig(AppConfig):
    name = "tutor.courses.practicals"
    # Databases and backups know these tables by this label.
    label = "assessment"
