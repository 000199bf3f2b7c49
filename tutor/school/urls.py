from django.urls import path

from tutor.school.views import classes, house, join, people, roster

urlpatterns = [
    path("classes/", classes.classes, name="classes"),
    path("classes/<int:class_id>/settings/", classes.class_settings, name="class-settings"),
    path("classes/<int:class_id>/house-rules/", house.house_rules, name="house-rules"),
    path("classes/<int:class_id>/house-rules/manual/", house.manual, name="manual"),
    path("classes/<int:class_id>/house-rules/manual/<str:rule_id>/", house.manual_entry, name="manual-entry"),
    path("classes/<int:class_id>/house-rules/versions/", house.versions, name="house-versions"),
    path("classes/<int:class_id>/house-rules/versions/<int:number>/", house.version, name="house-version"),
    path("classes/<int:class_id>/stakes/", classes.stakes, name="stakes"),
    path("classes/<int:class_id>/syllabus/", classes.syllabus, name="class-syllabus"),
    path("classes/<int:class_id>/people/", people.people, name="people"),
    path("classes/<int:class_id>/people/<int:user_id>/", people.trainee, name="trainee"),
    path("classes/<int:class_id>/slips/", people.slips, name="slips"),
    path("classes/<int:class_id>/roster/", roster.roster, name="roster"),
    path("slip/<slug:code>/", join.sign_in_by_slip, name="slip"),
    path("join/<slug:code>/", join.join_class, name="join-class"),
]
