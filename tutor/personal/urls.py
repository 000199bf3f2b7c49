from django.urls import path

from tutor.personal import views

urlpatterns = [
    path("account/data.json", views.my_data, name="my-data"),
    path("account/delete/", views.delete_account, name="delete-account"),
    path("merge/", views.merge, name="merge"),
    path("classes/<int:class_id>/people/<int:user_id>/merge/", views.merge_doubles, name="merge-trainees"),
]
