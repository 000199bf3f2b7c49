from django.urls import path

from tutor.box.views import review, start, table

urlpatterns = [
    path("box/<int:shift_id>/act/", table.act, name="box-act"),
    path("box/", start.box, name="box"),
    path("box/real/<int:hand_id>/", start.real_hand, name="box-real"),
    path("box/<int:shift_id>/", table.shift, name="shift"),
    path("box/<int:shift_id>/preferences/", table.set_preferences, name="box-preferences"),
    path("box/<int:shift_id>/end/", table.end, name="box-end"),
    path("box/<int:shift_id>/acts/<int:number>/", review.error, name="box-error"),
    path("box/<int:shift_id>/acts/<int:number>/again/", start.again, name="box-again"),
    path("box/<int:shift_id>/hands/<int:number>.phh", review.phh, name="box-phh"),
]
