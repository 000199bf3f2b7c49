from django.apps import AppConfig


class PlanningConfig(AppConfig):
    name = "tutor.planning"

    def ready(self) -> None:
        from tutor.planning import time_zone  # noqa: F401 - Django loads models before their receivers
