from django.urls import path

from tutor.school.views import house, join, roster, slips, syllabus

urlpatterns = [
    path("classes/<int:class_id>/house-rules/", house.house_rules, name="house-rules"),
    path("classes/<int:class_id>/house-rules/manual/", house.manual, name="manual"),
    path("classes/<int:class_id>/house-rules/manual/<str:rule_id>/", house.manual_entry, name="manual-entry"),
    path("classes/<int:class_id>/house-rules/versions/", house.versions, name="house-versions"),
    path("classes/<int:class_id>/house-rules/versions/<int:number>/", house.version, name="house-version"),
    path("classes/<int:class_id>/stakes/", syllabus.stakes, name="stakes"),
    path("classes/<int:class_id>/syllabus/", syllabus.syllabus, name="class-syllabus"),
    path("classes/<int:class_id>/slips/", slips.slips, name="slips"),
    path("classes/<int:class_id>/roster/", roster.roster, name="roster"),
    path("slip/<slug:code>/", join.sign_in_by_slip, name="slip"),
    path("join/<slug:code>/", join.join_class, name="join-class"),
]
