from django.urls import path

from tutor.privacy import views

urlpatterns = [
    path("account/data.json", views.my_data, name="my-data"),
    path("account/delete/", views.delete_account, name="delete-account"),
    path("kept-names/", views.kept_names, name="kept-names"),
    path("kept-names/<int:user_id>/erase/", views.erase_kept_name, name="erase-name"),
    path("merge/", views.merge, name="merge"),
    path("classes/<int:class_id>/people/<int:user_id>/merge/", views.merge_doubles, name="merge-trainees"),
]
