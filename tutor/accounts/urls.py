from django.urls import path

from tutor.accounts import views

urlpatterns = [
    path("sign-in/", views.sign_in, name="sign-in"),
    path("sign-out/", views.sign_out, name="sign-out"),
    path("account/", views.account, name="account"),
    path("settings/", views.look, name="look"),
    path("invite/", views.invite, name="invite"),
    path("invitation/<slug:token>/", views.invitation, name="invitation"),
]
