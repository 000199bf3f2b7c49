from django.apps import AppConfig


class SittingsConfig(AppConfig):
    name = "tutor.sittings"
    # Databases and backups know these tables by this label.
    label = "practice"
