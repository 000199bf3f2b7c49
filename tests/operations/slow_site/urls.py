import os
import sqlite3
import time
from contextlib import closing
from itertools import count

from django.conf import settings
from django.http import HttpResponse, StreamingHttpResponse
from django.urls import path

from tutor.jobs.queues import Queue, long_work
from tutor.site import urls
from tutor.ui.spreadsheets import spreadsheet


def rows(name):
    """It leaves NAME.begun and NAME.ended in the data folder, and runs until NAME.finish or NAME.fail is there."""
    marker = (settings.DATA_FOLDER / name).with_suffix
    marker(".begun").touch()
    try:
        for number in count():
            yield [number]
            if marker(".fail").exists():
                raise ZeroDivisionError
            if marker(".finish").exists():
                return
    finally:
        marker(".ended").touch()


@long_work()
def export(request, name):
    return spreadsheet(name, "csv", rows(name))


@long_work(Queue.TRAINEES)
def own(request, name):
    return spreadsheet(name, "csv", rows(name))


@long_work()
def large(request):
    return StreamingHttpResponse(bytes(4096) for _ in range(8000))


@long_work()
def stuck(request):
    (settings.DATA_FOLDER / "stuck.begun").touch()
    time.sleep(600)


@long_work()
def worker_pid(request):
    return HttpResponse(os.getpid())


@long_work()
def damaged(request):
    with closing(sqlite3.connect(__file__)) as database:
        database.execute("SELECT * FROM sqlite_master")


urlpatterns = [
    path("worker-pid/", worker_pid),
    path("stuck/", stuck),
    path("damaged/", damaged),
    path("export/<name>/", export),
    path("own/<name>/", own),
    path("large/", large),
    *urls.urlpatterns,
]
