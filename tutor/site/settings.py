"""Django's settings. docs/guides/deployment.md lists the environment variables behind them."""

from pathlib import Path
from urllib.parse import urlsplit

from csp.constants import NONE, SELF
from django.core.exceptions import ImproperlyConfigured
from django.utils.functional import SimpleLazyObject, lazystr

from tutor.site import environment, secret_key

environment.refuse_misspelt_names()

PACKAGE = Path(__file__).resolve().parent.parent
# A wheel carries templates/ and static/ inside the package; a checkout has them beside it.
ASSETS = PACKAGE if (PACKAGE / "templates").is_dir() else PACKAGE.parent

DATA_FOLDER = environment.data_folder()
BACKUP_FOLDER = environment.backup_folder(DATA_FOLDER)
PUBLIC_URL = environment.public_url()
PROXIES = environment.proxies()
LAN = environment.flag("LAN")
LAN_HOST = environment.lan_host()
LAN_URL = environment.lan_url()
DEBUG = environment.flag("DEBUG")
if DEBUG and (PUBLIC_URL or LAN):
    raise ImproperlyConfigured("STUD_TUTOR_DEBUG shows secrets to every visitor. Unset it when others can connect.")

# Lazy, so that a command that signs nothing makes no data folder.
SECRET_KEY = environment.given_secret() or lazystr(SimpleLazyObject(lambda: secret_key.stored(DATA_FOLDER)))
ALLOWED_HOSTS = ["*"] if LAN else ["localhost", "127.0.0.1", "[::1]"]

if PUBLIC_URL:
    _host = urlsplit(PUBLIC_URL).hostname or ""
    ALLOWED_HOSTS = [f"[{_host}]" if ":" in _host else _host]
    CSRF_TRUSTED_ORIGINS = [PUBLIC_URL]
    SESSION_COOKIE_SECURE = CSRF_COOKIE_SECURE = LANGUAGE_COOKIE_SECURE = True
    SECURE_SSL_REDIRECT = SECURE_HSTS_INCLUDE_SUBDOMAINS = SECURE_HSTS_PRELOAD = True
    SECURE_HSTS_SECONDS = 365 * 24 * 3600

INSTALLED_APPS = [
    "django.contrib.auth",
    "django.contrib.contenttypes",
    "django.contrib.sessions",
    "django.contrib.messages",
    "django.contrib.staticfiles",
    "django.forms",
    "django_htmx",
    "tutor.ui",
    "tutor.accounts",
    "tutor.school",
    "tutor.rulebook",
    "tutor.library",
    "tutor.sittings",
    "tutor.box",
    "tutor.courses",
    "tutor.courses.plan",
    "tutor.courses.practicals",
    "tutor.classroom",
    "tutor.certificates",
    "tutor.reports",
    "tutor.ops",
]

MIDDLEWARE = [
    "tutor.site.own_replies.mark_own_replies",
    "tutor.ops.middleware.arrival",
    "django.middleware.security.SecurityMiddleware",
    # Above GZip, which would weaken the static files' ETags and give their 304 a body.
    "whitenoise.middleware.WhiteNoiseMiddleware",
    "django.middleware.gzip.GZipMiddleware",
    "csp.middleware.CSPMiddleware",
    "django_htmx.middleware.HtmxMiddleware",
    "django.contrib.sessions.middleware.SessionMiddleware",
    "django.middleware.locale.LocaleMiddleware",
    "django.middleware.common.CommonMiddleware",
    "tutor.ops.charsets.utf8_only",
    # Above CSRF, whose token is in the body that was refused.
    "tutor.ops.middleware.Limits",
    "django.middleware.csrf.CsrfViewMiddleware",
    "django.contrib.auth.middleware.AuthenticationMiddleware",
    "django.contrib.messages.middleware.MessageMiddleware",
    "django.middleware.clickjacking.XFrameOptionsMiddleware",
    "tutor.accounts.middleware.personal_pages",
    "tutor.courses.exams.middleware.Supervision",
    "tutor.site.middleware.Refusals",
    "tutor.accounts.middleware.VanishedAccounts",
]
ROOT_URLCONF = "tutor.site.urls"

AUTH_USER_MODEL = "accounts.User"
LOGIN_URL = "sign-in"
AUTH_PASSWORD_VALIDATORS = [
    {"NAME": f"django.contrib.auth.password_validation.{name}Validator"}
    for name in ("MinimumLength", "CommonPassword", "NumericPassword")
]

DATABASES = {"default": environment.database(DATA_FOLDER)}
DEFAULT_AUTO_FIELD = "django.db.models.BigAutoField"

TEMPLATES = [
    {
        "BACKEND": "django.template.backends.django.DjangoTemplates",
        "DIRS": [ASSETS / "templates"],
        "APP_DIRS": True,
        "OPTIONS": {
            "context_processors": [
                "django.template.context_processors.request",
                "django.contrib.auth.context_processors.auth",
                "django.contrib.messages.context_processors.messages",
                "tutor.site.middleware.site_context",
                "tutor.site.navigation.main_tabs",
                "tutor.school.notes.readers_notes",
            ],
            "builtins": [
                "django.templatetags.i18n",
                "django.templatetags.static",
                "tutor.ui.templatetags.components",
                "tutor.ui.templatetags.figures",
            ],
        },
    }
]

FORM_RENDERER = "django.forms.renderers.TemplatesSetting"

STATIC_URL = "/static/"
STATICFILES_DIRS = [ASSETS / "static"]
STATIC_ROOT = DATA_FOLDER / "static"
# Django would otherwise make the collected files readable by everyone.
FILE_UPLOAD_PERMISSIONS = 0o600
STORAGES = {
    "default": {"BACKEND": "django.core.files.storage.FileSystemStorage"},
    "staticfiles": {"BACKEND": "tutor.ops.static_files.HashedFiles"},
}
# The plain names are served from where the files are written, and the hashed ones from STATIC_ROOT.
WHITENOISE_USE_FINDERS = WHITENOISE_KEEP_ONLY_HASHED_FILES = True

LANGUAGE_CODE = "en"
# Each has its code in lower case, as in "pt-br", its own name, and a catalogue. See docs/developers/translation.md.
LANGUAGES = [("en", "English"), ("lv", "Latviešu")]
LOCALE_PATHS = [PACKAGE / "locale"]
TIME_ZONE = environment.time_zone()

SESSION_COOKIE_AGE = LANGUAGE_COOKIE_AGE = 365 * 24 * 3600
LANGUAGE_COOKIE_SAMESITE = "Lax"
CSRF_COOKIE_HTTPONLY = True
CSRF_FAILURE_VIEW = "tutor.site.errors.stale_form"
# The gateway holds a body to its limit before Django sees it.
DATA_UPLOAD_MAX_MEMORY_SIZE = None
DATA_UPLOAD_MAX_NUMBER_FIELDS = 2200
DATA_UPLOAD_MAX_NUMBER_FILES = 200
CONTENT_SECURITY_POLICY = {
    "DIRECTIVES": {
        "default-src": [SELF],
        "object-src": [NONE],
        "base-uri": [NONE],
        "form-action": [SELF],
        "frame-ancestors": [NONE],
    }
}

LOGGING = {
    "version": 1,
    "disable_existing_loggers": False,
    "formatters": {"plain": {"()": "tutor.ops.logs.WithoutSecrets", "fmt": "%(asctime)s %(levelname)s %(message)s"}},
    "handlers": {"console": {"class": "logging.StreamHandler", "formatter": "plain"}},
    "root": {"handlers": ["console"], "level": "WARNING"},
    "loggers": {"django": {"handlers": [], "level": "ERROR"}},
}
