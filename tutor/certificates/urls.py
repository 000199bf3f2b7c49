from django.urls import path

from tutor.certificates.views import board, course, outlines, sheets

_CLASS = "classes/<int:class_id>"

urlpatterns = [
    path(f"{_CLASS}/certificates/", course.certificates, name="certificates"),
    path(f"{_CLASS}/certificates/terms/", course.edit_requirements, name="requirements"),
    path(f"{_CLASS}/certificates/issue/", course.issue, name="issue-certificates"),
    path(f"{_CLASS}/certificates/print/", sheets.print_all, name="print-certificates"),
    path(f"{_CLASS}/plan/template/", outlines.add_course, name="plan-template"),
    path(f"{_CLASS}/log/", course.log, name="mark-log"),
    path(f"{_CLASS}/audit.xlsx", course.export_class, name="audit-class"),
    path("certificates/", board.board, name="expiry-board"),
    path("certificates/audit.xlsx", course.export_school, name="audit"),
    path("certificates/<int:certificate_id>/", sheets.certificate, name="certificate"),
    path("certificates/<int:certificate_id>/revoke/", sheets.revoke, name="revoke-certificate"),
    path("certificates/<int:certificate_id>/correct/", sheets.correct, name="correct-certificate"),
    path("certificates/<int:certificate_id>/recertification/cancel/", board.cancel, name="cancel-recertification"),
    path("verify/<slug:token>/", sheets.verify, name="verify"),
]
