from django.apps import AppConfig
from django.db.models.signals import post_save


class CertificatesConfig(AppConfig):
    name = "tutor.certificates"

    def ready(self) -> None:
        from tutor.certificates.candidates import note_candidate

        post_save.connect(note_candidate, sender="practice.Sitting")
