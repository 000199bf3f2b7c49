from django.apps import AppConfig


class ClassroomConfig(AppConfig):
    name = "tutor.classroom"

    def ready(self) -> None:
        from tutor.classroom import signals  # noqa: F401 - Django loads models before their receivers
