from tutor.site.settings import *  # noqa: F403

ROOT_URLCONF = "benchmarks.baseline.urls"
