"""The least that a signed-in write can cost, as one more route on the real server. It is not shipped."""

PATH = "/baseline/"
