"""The sizes of screen that several tests share, and whether a page fits one."""

SMALL_PHONE, LAPTOP = {"width": 360, "height": 640}, {"width": 1366, "height": 768}
FITS = "document.documentElement.scrollHeight <= innerHeight && document.documentElement.scrollWidth <= innerWidth"
