from django.urls import path

from tutor.library.views import editor, items, paper, real_hands, sets

urlpatterns = [
    path("sets/", sets.sets, name="sets"),
    path("sets/<int:set_id>/", sets.drill_set, name="set"),
    path("sets/<int:set_id>/copy/", sets.copy, name="copy-set"),
    path("sets/<int:set_id>/export/", sets.export, name="export-set"),
    path("sets/<int:set_id>/worksheet/", paper.worksheet, name="worksheet"),
    path("sets/<int:set_id>/new/<slug:kind>/", items.new_item, name="new-item"),
    path("sets/<int:set_id>/items/<int:number>/", items.item, name="item"),
    path("sets/<int:set_id>/items/<int:number>/deck/", paper.deck, name="deck"),
    path("editor/", editor.editor, name="editor"),
    path("scenario/", items.scenario, name="scenario"),
    path("real/", real_hands.real_hands, name="real-hands"),
    path("real/add/", real_hands.upload_hands, name="upload-hands"),
    path("real/<int:hand_id>/remove/", real_hands.remove_hands, name="remove-hands"),
]
