"""A page's form as a browser would send it, so that a test can keep it open while something else changes."""

from html.parser import HTMLParser


class _Forms(HTMLParser):
    def __init__(self):
        super().__init__()
        self.forms, self.select, self.area = [], None, None

    def handle_starttag(self, tag, attributes):
        has = dict(attributes)
        if tag == "form":
            self.forms.append({})
        elif tag == "select":
            self.select = has["name"]
        elif tag == "textarea":
            self.area = has["name"]
        elif tag == "option" and "selected" in has:
            self.forms[-1].setdefault(self.select, []).append(has["value"] or "")
        elif tag == "input" and "name" in has:
            is_tick = has.get("type") in ("checkbox", "radio")
            if not is_tick or "checked" in has:
                self.forms[-1].setdefault(has["name"], []).append(has.get("value", "on" if is_tick else "") or "")

    def handle_data(self, text):
        if self.area:
            self.forms[-1][self.area] = [text.removeprefix("\n").replace("\n", "\r\n")]

    def handle_endtag(self, tag):
        self.area = None


def form_on(response, field):
    """The last form that has this field."""
    parser = _Forms()
    parser.feed(response.text)
    return next(form for form in reversed(parser.forms) if field in form)
