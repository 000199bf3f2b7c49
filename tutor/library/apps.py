from django.apps import AppConfig


class LibraryConfig(AppConfig):
    name = "tutor.library"
    # Databases and backups know these tables by this label.
    label = "authoring"
