"""A Wi-Fi network that answers in the server's place."""

SIGN_IN_PAGE = "<!DOCTYPE html><title>Hotel Wi-Fi</title><h1>Accept our terms</h1>"


def intercept_posts(page, addresses, status=200):
    """Until `page.unroute(addresses)`."""

    def answer(route):
        if route.request.method == "POST":
            route.fulfill(status=status, content_type="text/html", body=SIGN_IN_PAGE)
        else:
            route.continue_()

    page.route(addresses, answer)
