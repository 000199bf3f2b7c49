from tutor.site.settings import *  # noqa: F403

ROOT_URLCONF = "tests.operations.slow_site.urls"
